import { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Logger } from "pino";
import type { ClientClass } from "./client.ts";

export interface Watchdog {
  /** Gives `closing` two seconds, and then cuts the connections that keep it waiting. */
  close(closing: () => Promise<void>): Promise<void>;
}

// Silence is counted in looks and not by the clock, so a process that was paused does not blame Postgres.
const LOOK_MS = 1000;
const LOOKS_UNTIL_ASKING = 2;
const LOOKS_UNTIL_CUTTING = 5;
const ASKING_MS = 3000;
const CLOSING_MS = 2000;

type Client = pg.PoolClient & { readyForQuery?: boolean; processID?: number };

const backends = new WeakMap<pg.PoolClient, number>();

/** Behind a pooler, only a transaction can tell which Postgres process serves it. */
export function noteBackend(client: pg.PoolClient, pid: number): void {
  backends.set(client, pid);
}

/**
 * A process that stalls halfway through sending or reading a statement is not idle, so no timeout of Postgres frees
 * its locks. This ends such sessions, if they are ours and hold another up.
 */
const END_STALLED = `
  select pg_terminate_backend(pid) from pg_stat_activity
  where datname = current_database() and usename = session_user and application_name = 'deephost'
    and state = 'active' and wait_event_type = 'Client' and query_start < now() - interval '5 seconds'
    and pid in (select unnest(pg_blocking_pids(pid)) from pg_stat_activity where wait_event_type = 'Lock')`;

const FIND_WORKING = `
  select pid from pg_stat_activity
  where datname = current_database() and state = 'active'
    and (wait_event_type is distinct from 'Client' or query_start > now() - interval '30 seconds')`;

/** The Postgres processes that are busy with a statement. Asks on a new connection, as the pool's may all be stuck. */
async function findWorking(DirectClient: ClientClass, log: Logger): Promise<number[]> {
  const client = new DirectClient({
    application_name: "deephost watchdog",
    connectionTimeoutMillis: ASKING_MS,
    query_timeout: ASKING_MS,
  }).on("error", () => {});
  try {
    await client.connect();
    const { rowCount } = await client.query(END_STALLED);
    if (rowCount) log.warn({ sessions: rowCount }, "ended database sessions whose process had stalled");
    return (await client.query<{ pid: number }>(FIND_WORKING)).rows.map(({ pid }) => pid);
  } finally {
    void client.end();
  }
}

function bytesRead({ connection: { stream } }: Client): number {
  return stream instanceof Socket ? stream.bytesRead : 0;
}

/**
 * Cuts connections that wait for an answer which is not coming, as after a failover or a dropped route, so that
 * their work fails and is tried again. A fixed deadline would also cut slow statements, such as erasing a large tenant.
 */
export function startWatchdog(pool: pg.Pool, DirectClient: ClientClass, log: Logger): Watchdog {
  const watched = new Map<Client, { bytes: number; looks: number }>();
  const inUse = new WeakSet<Client>();
  const stop = new AbortController();
  pool.on("connect", (client) => watched.set(client, { bytes: 0, looks: 0 }));
  pool.on("acquire", (client) => inUse.add(client));
  pool.on("release", (_error, client) => {
    inUse.delete(client);
    backends.delete(client);
  });
  const cut = (client: Client): void => void client.connection.stream.destroy(new Error("Postgres stopped answering."));

  async function look(): Promise<void> {
    for (const [client, { bytes, looks }] of watched) {
      const isSilent = !client.readyForQuery && bytesRead(client) === bytes;
      watched.set(client, { bytes: bytesRead(client), looks: isSilent ? looks + 1 : 0 });
      if (!client.connection.stream.writable) watched.delete(client);
    }
    const silent = [...watched].filter(([, { looks }]) => looks >= LOOKS_UNTIL_ASKING);
    if (silent.length === 0) return;
    // A refusal, such as for too many connections, says nothing about the others.
    const working = await findWorking(DirectClient, log).catch((error): number[] | undefined =>
      error instanceof pg.DatabaseError ? undefined : [],
    );
    const dead = silent.flatMap(([client, { bytes, looks }]) => {
      const isWorking = working?.includes(backends.get(client) ?? client.processID ?? 0) ?? true;
      return looks >= LOOKS_UNTIL_CUTTING && !isWorking && bytesRead(client) === bytes ? [client] : [];
    });
    if (dead.length === 0) return;
    log.warn({ connections: dead.length }, "the database stopped answering, so its connections are replaced");
    // The idle ones took the same route.
    for (const client of watched.keys()) if (dead.includes(client) || !inUse.has(client)) cut(client);
  }

  async function keepLooking(): Promise<void> {
    while (await sleep(LOOK_MS, true, { signal: stop.signal }).catch(() => false)) await look();
  }
  void keepLooking();

  return {
    async close(closing) {
      stop.abort();
      const impatience = setTimeout(() => [...watched.keys()].forEach(cut), CLOSING_MS);
      await closing().finally(() => clearTimeout(impatience));
    },
  };
}
