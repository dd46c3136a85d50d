import pg from "pg";
import { REQUEST_WAIT_MS } from "../concurrency/memory.ts";
import { type Owner, SERVER } from "../concurrency/owner.ts";
import { noteActivity } from "../concurrency/throttle.ts";
import { DatabaseUnavailable, isDiskFull, messageOf } from "../errors.ts";
import type { Appended } from "../events/appended.ts";
import { type Admission, admit, NeedsTurn, sizeFor, type Terms } from "./admission.ts";
import { batch } from "./batch.ts";
import { findCommitHook } from "./commit-hook.ts";
import { type Database, isReachable } from "./database.ts";
import type { Result } from "./pipelined-query.ts";
import { allowLongStatements, onlyRow, type Queryable } from "./queryable.ts";
import { startRoundTrips } from "./round-trips.ts";
import { prepared } from "./statements.ts";
import { noteBackend } from "./watchdog.ts";

interface Transaction extends Queryable {
  readonly db: Database;
  /** Sends the signal once the transaction has committed. */
  signal(topic: string, appended?: Appended): void;
  afterCommit(effect: () => void): void;
  /** The same transaction with the login's own rights, for the queue's tables. */
  readonly unscoped: Queryable;
}

declare const scoped: unique symbol;
declare const system: unique symbol;

/** An open transaction that sees one tenant's rows. Only `asTenant` makes one. */
export interface Tx extends Transaction {
  readonly [scoped]: true;
  readonly tenantId: string;
  /** Whom the transaction was opened for. */
  readonly scope: TenantScope;
  /** The same transaction without an end user's restriction, for counting against the tenant's limits. */
  readonly tenantWide: Queryable;
  /** Says that the statements to come read or copy this much. If that is much, they need a turn and may take long. */
  expectWork(bytes: number): void;
}

/** An open transaction that sees every tenant. Only `asSystem` makes one, for the `system-sql.ts` files. */
export interface SystemTx extends Transaction {
  readonly [system]: true;
}

/**
 * Runs `work` in a transaction of its own, whose scope is already chosen. With "readOnly" it must write nothing and
 * take one round trip, as it runs in a `batch` that ends with the commit. A "search" may write a little, but its time
 * goes into reading.
 */
export type Transact = <T>(work: (tx: Tx) => Promise<T>, mode?: "readOnly" | "search") => Promise<T>;

/**
 * The transaction commits when this resolves, or sooner if it ends its last `batch` with `commit`. One that turns out
 * to be large (see admission.ts) or loses a deadlock is rolled back and called again, so it must have no effect
 * outside `tx`.
 */
type Work<Open, T> = (tx: Open, commit: () => void) => Promise<T>;

/** With `userId`, Postgres also hides the threads and files of the tenant's other users. */
export interface TenantScope {
  tenantId: string;
  userId?: string | null;
  /** The key that asked, unless the server acts by itself. */
  keyId?: string;
  keyName?: string;
  /** The agents whose names and assistants the user may list, or `*`. By default none. */
  agents?: string[];
  /** The tenant's and agents' folders that the user may see, as `scope:owner/folder/`. By default none. */
  folders?: string[];
  /** Whose share of the pool it uses, if not that of `tenantId` and `userId`. */
  owner?: Owner;
  /** Whether it gets a 429 when it has waited long for its share. Otherwise it waits on. Only a request has it. */
  refusable?: boolean;
  /** What is known of its cost. */
  size?: Terms["size"];
}

/** Connection, resource, shutdown, idle timeout, read-only (a failover) and rollback errors. */
const TRANSIENT_STATES = /^(08|53|57P|25P03|25006|40)/;

function translate(error: unknown): unknown {
  const isBug =
    error instanceof pg.DatabaseError ? !TRANSIENT_STATES.test(error.code ?? "") : error instanceof TypeError;
  return isBug ? error : new DatabaseUnavailable(messageOf(error), { cause: error });
}

/** Postgres answered, and refused a statement. Its transaction has certainly not committed. */
export function isSqlError(error: unknown): error is pg.DatabaseError {
  return error instanceof pg.DatabaseError;
}

/** Postgres stopped a statement at its time limit. */
export function isStatementTimeout(error: unknown): boolean {
  return isSqlError(error) && error.code === "57014";
}

interface Opening {
  pool: pg.Pool;
  /** Without one, the transaction sees every tenant. */
  scope?: TenantScope;
  admission?: Admission;
}

async function transaction<T>(db: Database, { pool, scope, admission }: Opening, work: Work<never, T>): Promise<T> {
  const role = scope ? (scope.userId ? db.roles.user : db.roles.tenant) : "none";
  const client = await pool.connect().catch((cause) => {
    admission?.release();
    throw new DatabaseUnavailable(messageOf(cause), { cause });
  });
  const signals = new Set<string>();
  const effects: (() => void)[] = [];
  let open = true;
  let firstError: unknown;
  const trips = startRoundTrips(client);
  admission?.countReceived(client, (error) => (firstError ??= error));

  // Behind a failed statement the others only fail because the transaction is aborted, so all get the first error.
  function fail(error: unknown): never {
    firstError ??= admission?.isTrial && isStatementTimeout(error) ? new NeedsTurn() : translate(error);
    if (isDiskFull(firstError)) db.diskFullAt = Date.now();
    throw firstError;
  }
  function query<Row>(text: string, values: unknown[] = [], under = role): Promise<Result<Row>> {
    firstError ??= admission?.countSent(values);
    if (firstError || !open) return Promise.reject(firstError ?? new Error("The transaction has ended."));
    return trips.send<Row>(db.prepares ? prepared(under, text) : { text }, values).catch(fail);
  }
  const queue = (text: string): void => void query(text).catch(() => {});
  const as = (other: string): Queryable => ({
    query(text, values = []) {
      if (other === role) return query(text, values);
      queue(`set local role ${other}`);
      const result = query<never>(text, values, other);
      queue(`set local role ${role}`);
      return result;
    },
  });
  let committing: Promise<void> | undefined;
  function commit(result: unknown): Promise<void> {
    const pending = scope && findCommitHook();
    const hooked = pending?.hook?.(tx as never, result).catch(() => false);
    committing = query("commit").then(async ({ command }) => {
      if (command !== "COMMIT") throw firstError;
      if (pending && (await hooked)) pending.hook = undefined;
    });
    open = false;
    return committing;
  }

  function release(isReusable: boolean): void {
    client.release(!isReusable || client.connection.stream.destroyed);
    admission?.release();
  }

  const begun = query("begin").then(Boolean, () => false);
  // Sequential scans are off, as a prepared plan that was made for a small table is still used once it has grown.
  // Row policies inflate the planner's estimates until it compiles small queries, hence no JIT.
  // The timeout frees the locks of a process that stalls, so that another can take its runs over.
  const scoping = query<{ pid: number }>(
    `select pg_backend_pid() as pid, set_config('search_path', 'deephost', true), set_config('jit', 'off', true),
            set_config('enable_seqscan', 'off', true), set_config('role', $1, true),
            set_config('deephost.tenant_id', $2, true), set_config('deephost.user_id', $3, true),
            set_config('deephost.agents', $5::text[]::text, true), set_config('deephost.folders', $6::text[]::text, true),
            set_config('idle_in_transaction_session_timeout', $4, true), set_config('statement_timeout', $7, true)`,
    [
      role,
      scope?.tenantId ?? "",
      scope?.userId ?? "",
      db.embedded ? "0" : "5s",
      scope?.agents ?? [],
      scope?.folders ?? [],
      admission?.statementMs ?? 0,
    ],
  );
  scoping.then(
    (result) => noteBackend(client, onlyRow(result).pid),
    () => {},
  );
  // Behind a pooler, the watchdog must have this answer before a slow statement holds it back.
  if (!db.prepares && !db.embedded) trips.answerSoFar();
  const tx = {
    db,
    query: as(role).query,
    tenantId: scope?.tenantId,
    scope,
    signal: (topic: string, appended?: Appended) =>
      appended ? effects.push(() => db.signals.send(topic, appended)) : signals.add(topic),
    afterCommit: (effect: () => void) => effects.push(effect),
    expectWork(bytes: number) {
      if (!sizeFor(bytes)) return;
      firstError ??= admission?.takeTurn();
      void allowLongStatements({ query }).catch(() => {});
    },
    unscoped: as("none"),
    tenantWide: as(db.roles.tenant),
  };
  let result: T;
  try {
    let commitEarly = (): void => {};
    // The tick is for work that throws while it starts its statements, which must not have the others committed.
    const asked = new Promise<void>((resolve) => (commitEarly = () => process.nextTick(resolve)));
    const working = work(tx as never, commitEarly);
    [result] = await Promise.all([working, Promise.race([working, asked]).then(commit)]);
  } catch (error) {
    open = false;
    await trips.answered();
    const rollback = (): Promise<boolean> => client.query("rollback").then(Boolean, () => false);
    const isReusable = (await begun) && (await (committing?.then(() => true, rollback) ?? rollback()));
    release(isReusable);
    // The work may have caught this error and thrown its own.
    throw firstError instanceof NeedsTurn ? firstError : error;
  }
  release(true);
  for (const topic of signals) db.signals.send(topic);
  for (const effect of effects) effect();
  return result;
}

const DEADLOCK = "40P01";
const DEADLOCK_TRIES = 3;

function lostDeadlock(error: unknown): boolean {
  return error instanceof DatabaseUnavailable && isSqlError(error.cause) && error.cause.code === DEADLOCK;
}

/** Runs `work` in one transaction, as a role to which Postgres shows only this tenant's rows. */
export async function asTenant<T>(db: Database, scope: TenantScope, work: Work<Tx, T>): Promise<T> {
  const { owner = scope, refusable } = scope;
  const terms = { refuseAfterMs: refusable ? REQUEST_WAIT_MS : undefined, isForRequest: refusable !== undefined };
  for (let [size, deadlocks] = [scope.size, 0]; ; ) {
    if (owner !== SERVER) noteActivity(owner.tenantId);
    const admission = await admit(db, owner, { ...terms, size }).catch(async (refusal) => {
      // While Postgres is silent every place stays taken, which is not the caller's fault.
      throw db.embedded || (await isReachable(db)) ? refusal : new DatabaseUnavailable("No connection came free.");
    });
    try {
      return await transaction(db, { pool: db.pool, scope, admission }, work);
    } catch (error) {
      if (error instanceof NeedsTurn) size = "large";
      // Unbounded work may read or write a stream, which cannot be done twice.
      else if (!lostDeadlock(error) || size === "unbounded" || ++deadlocks === DEADLOCK_TRIES) throw error;
    }
  }
}

/** Runs `work` in one transaction across tenants. */
export async function asSystem<T>(db: Database, work: Work<SystemTx, T>): Promise<T> {
  return transaction(db, { pool: db.pool, admission: await admit(db, SERVER, { size: "unbounded" }) }, work);
}

/** Runs one statement across tenants, in a transaction of its own and one round trip. */
export async function systemQuery<Row extends pg.QueryResultRow>(
  db: Database,
  text: string,
  values?: unknown[],
): Promise<Result<Row>> {
  const [result] = await asSystem(db, (tx, commit) => batch([() => tx.query<Row>(text, values), commit]));
  return result;
}

/** `systemQuery` on the connection that tenants' work never holds. The statement must be quick, and wait for no lock. */
export async function controlQuery<Row extends pg.QueryResultRow>(
  db: Database,
  text: string,
  values?: unknown[],
): Promise<Result<Row>> {
  const [result] = await transaction(db, { pool: db.control }, (tx: SystemTx, commit) =>
    batch([() => tx.query<Row>(text, values), commit]),
  );
  return result;
}

/** The same transaction without an end user's restriction. What it finds must not reach them unchecked. */
export function widened(tx: Tx): Tx {
  return { ...tx, query: tx.tenantWide.query };
}
