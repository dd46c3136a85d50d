import { once } from "node:events";
import WebSocket from "ws";
import type { Requests } from "./requests.ts";
import { textOf } from "./scripted-model.ts";
import { until } from "./waiting.ts";

type Run = { run_id: string };
type Interrupt = { interrupt_id: string };

/** A decision for `thread.resume`, such as `decide(interrupt, "edit", { args })`. */
export const decide = ({ interrupt_id }: Interrupt, type: string, more = {}) => ({ interrupt_id, type, ...more });

/** Matches the last event of a run. */
export const isEndOf = (run: Run) => (event: any) =>
  event.run_id === run.run_id && event.type === "run" && event.data.event === "ended";

/** The replies that a client would show for one namespace: pieces joined by id, without the discarded ones. */
export function streamedTexts(events: any[], ns: string[] = []): string[] {
  const pieces = events.filter((e) => e.type === "messages" && e.ns.join("|") === ns.join("|")).map((e) => e.data);
  const texts = new Map<string, string>();
  for (const piece of pieces) {
    if (piece.discarded) texts.delete(piece.id);
    else if (piece.text) texts.set(piece.id, (texts.get(piece.id) ?? "") + piece.text);
  }
  return [...texts.values()];
}

/** Opens a WebSocket and collects its frames. A refused upgrade rejects with an error that names the status. */
async function openListener(url: string, headers: Record<string, string>) {
  const socket = new WebSocket(url, { headers });
  const frames: any[] = [];
  socket.on("message", (frame) => frames.push(JSON.parse(String(frame))));
  socket.on("error", () => {});
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "open");

  const waitFor = (matches: (frame: any) => unknown, timeoutMs?: number) =>
    until(`a frame that matches ${matches}`, () => frames.find(matches), timeoutMs);
  let commands = 0;
  return {
    socket,
    frames,
    /** Gives the close code. */
    closed,
    /** The first frame, past or future, that matches. */
    waitFor,
    /** Sends `{ op, … }` and gives the reply to it. */
    command(body: object) {
      const id = `command-${++commands}`;
      socket.send(JSON.stringify({ id, ...body }));
      return waitFor((frame) => frame.type === "reply" && frame.id === id);
    },
    close: () => socket.terminate(),
  };
}

export type TestThread = ReturnType<typeof threadClient>;

export function threadClient(api: Requests, id: string) {
  const path = `/threads/${id}`;
  const fileAt = (file: string) => `${path}/files${file.split("/").map(encodeURIComponent).join("/")}`;
  const send = (content: unknown, more = {}) => api.ok("POST", `${path}/messages`, { content, ...more });
  const resume = (...decisions: unknown[]) => api.ok("POST", `${path}/resume`, { decisions, wait: true });
  /** Sends decisions without ids, for the pause that the thread is at. */
  const answerAll = async (...decisions: unknown[]) => {
    const { run_id } = (await api.all(`${path}/runs`)).at(-1);
    return api.ok("POST", `${path}/resume`, { decisions, run_id, wait: true });
  };
  const run = ({ run_id }: Run) => api.ok("GET", `${path}/runs/${run_id}`);
  const messages = () => api.all(`${path}/messages`);
  return {
    id,
    path,
    get: () => api.ok("GET", path),
    /** `send` gives the run at once. `ask`, `resume` and `approve` give it when it has ended. */
    send,
    ask: (content: unknown, more = {}) => send(content, { wait: true, ...more }),
    resume,
    answerAll,
    approve: (...interrupts: Interrupt[]) => resume(...interrupts.map((one) => decide(one, "approve"))),
    /** `trySend` and `tryResume` do not wait, and give the reply whatever its status. */
    trySend: (content: unknown, more = {}) => api.raw("POST", `${path}/messages`, { content, ...more }),
    tryResume: (...decisions: unknown[]) => api.raw("POST", `${path}/resume`, { decisions }),
    cancel: ({ run_id }: Run) => api.ok("POST", `${path}/runs/${run_id}/cancel`),
    run,
    runs: () => api.all(`${path}/runs`),
    /** Waits for a run to end, and gives it. */
    ended(started: Run, timeoutMs?: number) {
      const look = () => run(started).then((now) => now.stop_reason && now);
      return until(`the end of run ${started.run_id}`, look, timeoutMs);
    },
    messages,
    texts: async () => (await messages()).map(({ content }) => textOf(content)),
    interrupts: (query = "") => api.all(`${path}/interrupts?${query}`),
    events: (query = "") => api.all(`${path}/events?${query}`),
    files: (query = "") => api.all(`${path}/files?${query}`),
    readFile: async (file: string): Promise<string> => {
      const reply = await api.raw("GET", fileAt(file));
      if (reply.status !== 200) throw new Error(`Reading ${file} answered ${reply.status}: ${reply.text}`);
      return reply.text;
    },
    writeFile: (file: string, content: string | Uint8Array) => api.ok("PUT", fileAt(file), Buffer.from(content)),
    listen: (query = "", headers = api.auth) => openListener(`ws${api.url.slice(4)}${path}/ws?${query}`, headers),
  };
}
