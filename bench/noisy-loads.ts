// What a noisy tenant does, within its default limits. Each load prepares its data, and returns one burst.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { request } from "node:http";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { inParallel } from "./conversation.ts";
import type { Lab, Stack } from "./stacks.ts";

type Api = Stack["api"];

/** Resolves to the statuses of its requests. `over` fires when the measurement has lasted long enough. */
export type Burst = (over: AbortSignal) => Promise<number[]>;

type Load = (noisy: Api, stack: Stack, lab: Lab) => Promise<Burst>;

const times = <T>(count: number, job: (n: number) => Promise<T>) => inParallel(count, count, job);
const json = (value: unknown) => Buffer.from(JSON.stringify(value));
const prose = (bytes: number) => Buffer.alloc(bytes, "The harbour inn has a room for 90 a night, with breakfast.\n");

/** Sends bytes that were made beforehand and drops the answer, so that this process stays free to time the quiet tenant. */
async function send({ url, auth }: Api, method: string, path: string, body?: Buffer): Promise<number> {
  const headers = { ...auth, ...(body && { "content-type": "application/json" }) };
  const [response] = await once(request(url + path, { method, headers, agent: false }).end(body), "response");
  await once(response.resume(), "end");
  return response.statusCode;
}

/** Turns that each get a new thread, which is deleted afterwards so that the storage limit does not end the load. */
function turns(noisy: Api, count: number, content: string, agent = "main"): Burst {
  const body = json({ content, wait: true });
  return () =>
    times(count, async () => {
      const { path } = await noisy.newThread({ agent });
      const status = await send(noisy, "POST", `${path}/messages`, body);
      await send(noisy, "DELETE", path);
      return status;
    });
}

/** A thread whose messages take about `megabytes`. They are enlarged in Postgres, as a small heap could not run it. */
async function largeThread(noisy: Api, stack: Stack, megabytes: number) {
  const thread = await noisy.newThread();
  for (let n = 0; n < Math.ceil(megabytes / 8); n++) await thread.ask(JSON.stringify({ words: 1 }));
  await stack.sql(`update checkpoint_messages set size = 8000000,
                     body = jsonb_set(body::jsonb, '{content}', to_jsonb(repeat(md5(digest), 250000)))::json
                   where thread_id = '${thread.id}' and body ->> 'type' = 'human'`);
  return thread;
}

const stateReads =
  (megabytes: number): Load =>
  async (noisy, stack) => {
    const { path } = await largeThread(noisy, stack, megabytes);
    return () => times(12, () => send(noisy, "GET", `/langgraph${path}/state`));
  };

/** Sends `head`, and then neither sends nor reads. Resolves once the server has closed the connection. */
async function stall({ url, auth }: Api, head: string, body: Buffer, isClosed: (socket: Socket) => Promise<boolean>) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  socket.write(`${head}\r\nhost: bench\r\nauthorization: ${auth.authorization}\r\n\r\n`);
  socket.write(body);
  for (let seconds = 0; seconds < 180 && !(await isClosed(socket)); seconds++) await sleep(1000);
  const status = (await isClosed(socket)) ? 408 : 0;
  socket.destroy();
  return status;
}

export const LOADS: Record<string, Load> = {
  async "10 store searches"(noisy) {
    const text = Array.from({ length: 900_000 }, (_, n) => `w${n} `).join("");
    for (const key of "abcd") await noisy.put("/store/items", { namespace: ["n"], key, value: { text }, index: false });
    const filter = Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`f${n}`, { $ne: 1 }]));
    return () => times(10, () => send(noisy, "POST", "/store/items/search", json({ filter, limit: 1, offset: 999 })));
  },
  async "60 downloads of 25 MiB"(noisy) {
    const thread = await noisy.newThread();
    await thread.writeFile("/large", randomBytes(25 * 2 ** 20));
    return () => times(60, () => send(noisy, "GET", `${thread.path}/files/large`));
  },
  async "20 greps of 25 MiB"(noisy, { model }) {
    await noisy.put("/agents/reader", { model, mounts: { "/shared/": { scope: "tenant" } } });
    await (await noisy.newThread({ agent: "reader" })).writeFile("/shared/large.txt", prose(25 * 2 ** 20));
    return turns(noisy, 20, JSON.stringify({ words: 1, call: ["grep", { pattern: "lighthouse" }] }), "reader");
  },
  async "10 tool results of 16 MB"(noisy, { model }, { modelUrl }) {
    const tool = { name: "report", description: "A report.", http: { url: `${modelUrl}/large-result` } };
    await noisy.put("/agents/caller", { model, tools: [tool] });
    return turns(noisy, 10, JSON.stringify({ words: 1, call: ["report", {}] }), "caller");
  },
  "10 messages of 8 MB": async (noisy) => turns(noisy, 10, randomBytes(6e6).toString("base64")),
  async "10 copies of an 80 MB thread"(noisy, stack) {
    const thread = await largeThread(noisy, stack, 80);
    return async () => {
      const statuses = await times(10, () => send(noisy, "POST", `/langgraph${thread.path}/copy`));
      const { data } = await noisy.get("/threads");
      for (const { thread_id } of data) if (thread_id !== thread.id) await noisy.delete(`/threads/${thread_id}`);
      return statuses;
    };
  },
  "12 state reads of 200 MB": stateReads(200),
  "12 state reads of 32 MB": stateReads(32),
  async "10 bodies of 249,000 wrong blocks"(noisy) {
    const [{ path }, body] = [await noisy.newThread(), json({ content: Array(249_000).fill(1) })];
    return () => times(10, () => send(noisy, "POST", `${path}/messages`, body));
  },
  async "a backlog of 10,000 runs"(noisy, { admin }) {
    const { tenant_id } = (await admin.get("/admin/tenants?limit=100")).data.find(({ name }) => name === "noisy");
    await admin.patch(`/admin/tenants/${tenant_id}`, { limits: { requests_per_minute: 100_000 } });
    const body = json({ content: JSON.stringify({ words: 2, paceMs: 3_600_000 }) });
    const start = async () => send(noisy, "POST", `${(await noisy.newThread()).path}/messages`, body);
    const statuses = await inParallel(10_000, 5, start);
    return (over) => once(over, "abort").then(() => statuses);
  },
  async "100 stalled transfers"(noisy, { pid }) {
    const thread = await noisy.newThread();
    await thread.writeFile("/large", randomBytes(25 * 2 ** 20));
    // A client that reads nothing cannot see the close, so this looks for the server's side of the connection.
    const isClosed = async ({ localPort = 0 }: Socket) => {
      const port = localPort.toString(16).toUpperCase().padStart(4, "0");
      return !new RegExp(`0100007F:${port} 01 `).test(await readFile(`/proc/${pid}/net/tcp`, "latin1"));
    };
    const path = `${thread.path}/files/large HTTP/1.1`;
    return () =>
      times(100, (n) =>
        n % 2
          ? stall(noisy, `PUT ${path}\r\ncontent-length: ${25 * 2 ** 20}`, prose(2 ** 20), isClosed)
          : stall(noisy, `GET ${path}`, Buffer.alloc(0), isClosed),
      );
  },
};
