import { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Logger } from "pino";
import type { ClientClass } from "./client.ts";

export interface Watchdog {
  /** Gives `closing` two seconds, and then destroys the connections that keep it waiting. */
  close(closing: () => Promise<void>): Promise<void>;
}

// Silence is counted in checks and not by the clock, so a pause of this process is not taken for Postgres's silence.
const CHECK_MS = 1000;
const CHECKS_UNTIL_ASKING = 2;
const CHECKS_UNTIL_CLOSING = 5;
const ASKING_MS = 3000;
const CLOSING_MS = 2000;

/** With two of pg's private fields. test/db/pg-internals.test.ts checks them. */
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
 * Destroys connections that wait for an answer which is not coming, as after a failover or a dropped route, so that
 * their work fails and is tried again. A fixed deadline would also end slow statements, such as erasing a large tenant.
 */
export function startWatchdog(pools: pg.Pool[], DirectClient: ClientClass, log: Logger): Watchdog {
  const watched = new Map<Client, { bytes: number; checks: number }>();
  const inUse = new WeakSet<Client>();
  const stop = new AbortController();
  for (const pool of pools) {
    pool.on("connect", (client) => watched.set(client, { bytes: 0, checks: 0 }));
    pool.on("acquire", (client) => inUse.add(client));
    pool.on("release", (_error, client) => {
      inUse.delete(client);
      backends.delete(client);
    });
  }
  const destroy = (client: Client): void =>
    void client.connection.stream.destroy(new Error("Postgres stopped answering."));

  async function check(): Promise<void> {
    for (const [client, { bytes, checks }] of watched) {
      const isSilent = !client.readyForQuery && bytesRead(client) === bytes;
      watched.set(client, { bytes: bytesRead(client), checks: isSilent ? checks + 1 : 0 });
      if (!client.connection.stream.writable) watched.delete(client);
    }
    const silent = [...watched].filter(([, { checks }]) => checks >= CHECKS_UNTIL_ASKING);
    if (silent.length === 0) return;
    // A refusal, such as for too many connections, does not show that the pool's connections are dead.
    const working = await findWorking(DirectClient, log).catch((error): number[] | undefined =>
      error instanceof pg.DatabaseError ? undefined : [],
    );
    const dead = silent.flatMap(([client, { bytes, checks }]) => {
      const isWorking = working?.includes(backends.get(client) ?? client.processID ?? 0) ?? true;
      return checks >= CHECKS_UNTIL_CLOSING && !isWorking && bytesRead(client) === bytes ? [client] : [];
    });
    if (dead.length === 0) return;
    log.warn({ connections: dead.length }, "the database stopped answering, so its connections are replaced");
    // The idle connections use the same network route, so they are replaced too.
    for (const client of watched.keys()) if (dead.includes(client) || !inUse.has(client)) destroy(client);
  }

  async function keepChecking(): Promise<void> {
    while (await sleep(CHECK_MS, true, { signal: stop.signal }).catch(() => false)) await check();
  }
  void keepChecking();

  return {
    async close(closing) {
      stop.abort();
      const timeout = setTimeout(() => [...watched.keys()].forEach(destroy), CLOSING_MS);
      await closing().finally(() => clearTimeout(timeout));
    },
  };
}
