import { createInterface } from "node:readline";

export interface Keyboard {
  /** Whether a person types, as opposed to a pipe. */
  interactive: boolean;
  /** The next line. Undefined at the end of input, or once the signal fires. */
  read(prompt: string, options: ReadOptions): Promise<string | undefined>;
  close(): void;
}

interface ReadOptions {
  signal: AbortSignal;
  /** Takes only what a person types after seeing the prompt, so that typing ahead approves nothing. */
  fresh?: boolean;
  /** Text for a person to edit. */
  draft?: string;
}

export function openKeyboard(onInterrupt: () => void): Keyboard {
  const interactive = process.stdin.isTTY === true;
  const reader = createInterface({
    input: process.stdin,
    output: interactive ? process.stderr : undefined,
    prompt: "",
  });
  // Node clears this flag during a paste, and then appends the text to the line instead of inserting it at the cursor.
  Object.defineProperty(reader, "isCompletionEnabled", { get: () => true, set: () => {} });
  const lines: string[] = [];
  let ended = false;
  let wake = (): void => {};
  reader.on("line", (line) => {
    lines.push(line);
    wake();
  });
  reader.on("close", () => {
    ended = true;
    wake();
  });
  reader.on("SIGINT", onInterrupt);
  process.on("SIGINT", onInterrupt);

  async function read(prompt: string, { signal, fresh, draft = "" }: ReadOptions): Promise<string | undefined> {
    const position = fresh && interactive ? lines.length : 0;
    const waits = lines.length <= position && !ended && !signal.aborted;
    if (waits) {
      if (interactive) {
        reader.setPrompt(prompt);
        reader.prompt(true);
        if (fresh && reader.terminal) for (const name of ["e", "u"]) reader.write(null, { ctrl: true, name });
        if (reader.terminal) reader.write(draft);
      }
      await new Promise<void>((resolve) => {
        wake = resolve;
        signal.addEventListener("abort", wake);
      });
      signal.removeEventListener("abort", wake);
      reader.setPrompt("");
    }
    const [line] = signal.aborted ? [] : lines.splice(position, 1);
    if (interactive && waits && line === undefined) process.stderr.write("\n");
    return line;
  }

  return { interactive, read, close: () => reader.close() };
}
