import type { Readable } from "node:stream";

/** Once this much is buffered, it is passed to the reader at once and the sender is paused. */
const FULL_BYTES = 256 * 1024;

export interface Buffering {
  /** Calls `release` when what has arrived is to be passed on. */
  whenDue(release: () => void): void;
  /** The reader gets nothing more until this settles. */
  admit?(): Promise<unknown> | undefined;
  rewrite?(chunk: Uint8Array, last: boolean): Uint8Array;
}

/**
 * Passes `body` on in few, large chunks. What arrived before a failure is passed on before it. A reader that
 * cancels does not end `body`, which is left to run out.
 */
export function bufferStream(body: Readable, { whenDue, admit, rewrite }: Buffering): ReadableStream<Uint8Array> {
  let arrived: Buffer[] = [];
  let size = 0;
  let ending: { error?: unknown } | undefined;
  let due = false;
  let wake = (): void => {};
  const release = (): void => {
    due = true;
    wake();
  };
  const keep = (bytes: Buffer): void => {
    size += bytes.length;
    if (arrived.push(bytes) === 1) whenDue(release);
    if (size < FULL_BYTES) return;
    body.pause();
    release();
  };
  const end = (error?: unknown): void => {
    ending ??= { error };
    release();
  };
  body.on("data", keep).on("end", end).on("error", end);

  let over = false;
  async function take(): Promise<Uint8Array> {
    if (!due && !ending) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    const admitting = admit?.();
    if (admitting) await admitting;
    const chunk = Buffer.concat(arrived);
    [arrived, size, due, over] = [[], 0, false, ending !== undefined];
    body.resume();
    return rewrite?.(chunk, over && !ending?.error) ?? chunk;
  }

  return new ReadableStream(
    {
      async pull(controller) {
        while (!over) {
          const chunk = await take();
          if (chunk.length > 0) return controller.enqueue(chunk);
        }
        if (ending?.error) throw ending.error;
        controller.close();
      },
      cancel: () => void body.off("data", keep).resume(),
    },
    { highWaterMark: 0 },
  );
}
