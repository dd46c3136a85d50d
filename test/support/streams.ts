import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished, vi } from "vitest";
import { HEARTBEAT_MS } from "../../src/http/stream.ts";
import type { ApiClient } from "./api-client.ts";
import type { TestDatabase } from "./databases.ts";
import { until } from "./waiting.ts";

/** Opens `path` as server-sent events, and collects them. */
export async function openSse(api: Pick<ApiClient, "url" | "auth">, path: string, headers = {}) {
  const request = get(api.url + path, {
    agent: false,
    headers: { ...api.auth, accept: "text/event-stream", ...headers },
  });
  const [response] = (await once(request, "response")) as [IncomingMessage];
  request.on("error", () => {});
  const blocks: Record<string, string>[] = [];
  const frames: any[] = [];
  let rest = "";
  response.setEncoding("utf8").on("data", (text) => {
    const parts = (rest + text).split("\n\n");
    rest = parts.pop()!;
    for (const part of parts) {
      const block = Object.fromEntries(part.split("\n").map((line) => line.split(/: (.*)/s, 2)));
      blocks.push(block);
      if (block.data && !block.event) frames.push(JSON.parse(block.data));
    }
  });
  return {
    response,
    /** Each block's fields by name. A comment's name is empty. */
    blocks,
    /** The events. */
    frames,
    /** Whether the response came to a proper end. */
    closed: new Promise<boolean>((resolve) =>
      response.on("error", () => {}).on("close", () => resolve(response.complete)),
    ),
    waitFor: (matches: (frame: any) => unknown) =>
      until(`an event that matches ${matches}`, () => frames.find(matches)),
    close: () => request.destroy(),
  };
}

/** Gives a function that plays heartbeats at once, for the in-process streams that are opened from now on. */
export function captureHeartbeats(): (beats?: number) => void {
  const timers = vi.spyOn(globalThis, "setInterval");
  onTestFinished(() => timers.mockRestore());
  return (beats = 1) => {
    const hearts = timers.mock.calls.filter(([, ms]) => ms === HEARTBEAT_MS);
    for (let beat = 0; beat < beats; beat++) for (const [heart] of hearts) heart();
  };
}

/** Appends `count` custom events of `bytes` each, faster than a model could and without a signal. */
export function seedEvents(db: TestDatabase, threadId: string, count: number, bytes = 1, ns = "") {
  return db.sql(
    `with counter as (update threads set last_seq = last_seq + $2 where thread_id = $1 returning tenant_id, last_seq)
     insert into events (tenant_id, thread_id, seq, run_id, turn_id, type, ns, agent, data)
     select tenant_id, $1, seq, $1, $1, 'custom', $4, 'main', to_json(repeat('x', $3))
     from counter, generate_series(last_seq - $2 + 1, last_seq) seq`,
    [threadId, count, bytes, ns],
  );
}

/** Does to a thread's log what retention does. */
export function expireEvents(db: TestDatabase, threadId: string, upTo: number) {
  return db.sql(
    `with gone as (delete from events where thread_id = $1 and seq <= $2)
     update threads set expired_seq = $2 where thread_id = $1`,
    [threadId, upTo],
  );
}

/** A loopback proxy to a Postgres, which can go silent without closing anything. */
export async function proxyPostgres(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let silent = false;
  let swallowed = "";
  const server = createServer((near) => {
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on("error", () => {}).on("close", () => to.destroy());
      from.on("data", (bytes) => (silent ? (swallowed += bytes) : to.write(bytes)));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = server.address() as AddressInfo;
  return {
    url: Object.assign(new URL(databaseUrl), { hostname: "127.0.0.1", port }).href,
    silence: () => (silent = true),
    /** What was not passed on. */
    swallowed: () => swallowed,
  };
}

export const seqsOf = (events: any[]): number[] => events.map(({ seq }) => seq);

/** The seqs after `after`, up to `last`. */
export const seqRange = (after: number, last: number): number[] =>
  Array.from({ length: last - after }, (_, at) => after + at + 1);
