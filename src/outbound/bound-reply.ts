import type { Release } from "../concurrency/fair-queue.ts";
import { memory } from "../concurrency/memory.ts";
import { currentOwner } from "../concurrency/owner.ts";
import { HEAVY_BYTES, waitForTurn } from "../concurrency/throttle.ts";
import { OutboundRefused } from "./dispatcher.ts";

/**
 * Passes on a reply's body of at most `maxBytes`. Once it has grown large, it waits for room for all that it may
 * become, and its end waits for a turn, since the reader then parses it. A stream without a limit is its reader's to bound.
 */
export function boundReply(
  body: ReadableStream<Uint8Array>,
  maxBytes: number,
  signal: AbortSignal,
  onEnd: () => void,
): ReadableStream<Uint8Array> {
  const [owner, reader] = [currentOwner(), body.getReader()];
  let size = 0;
  let room: Release | undefined;
  let isOver = false;

  function end(): void {
    isOver = true;
    room?.();
    onEnd();
  }

  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const { done, value } = await reader.read();
    if (done) {
      if (room) await waitForTurn(owner, size, { signal });
      end();
      return controller.close();
    }
    size += value.byteLength;
    if (size > maxBytes) throw new OutboundRefused(`The reply is too large: the limit is ${maxBytes} bytes.`);
    if (size > HEAVY_BYTES && Number.isFinite(maxBytes))
      room ??= await memory.replies.take(owner, maxBytes, { signal });
    if (isOver) return room?.();
    controller.enqueue(value);
  }

  function cancel(reason: unknown): Promise<void> {
    end();
    return reader.cancel(reason);
  }

  // This also ends a body that nobody reads to its end.
  signal.addEventListener("abort", end);
  reader.closed.then(() => room || onEnd(), end);
  return new ReadableStream({
    pull: (controller) =>
      pull(controller).catch(async (error) => {
        await cancel(error).catch(() => {});
        throw error;
      }),
    cancel,
  });
}
