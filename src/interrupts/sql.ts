import { z } from "zod";
import { batch } from "../db/batch.ts";
import { readCursor, toPage } from "../db/paging.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { splitNs } from "../events/schema.ts";
import type { Place, RunRef } from "../events/sql.ts";
import { Id, Instant, type Page } from "../schema/common.ts";
import type { CallOutcome, Decision, Interrupt, InterruptQuery, InterruptStatus } from "./schema.ts";

type Request = Pick<Interrupt, "tool" | "tool_call_id" | "args" | "description" | "value" | "subagent_task">;

/** The file or folder that a call would change, with a digest of what was there when the person was asked. */
export interface FileBasis {
  file_path: string;
  file_digest: string;
}

/** What a run wants to ask. */
export interface Question extends Place, Pick<Interrupt, "kind" | "allowed_decisions" | "approver"> {
  task: string;
  graph_id: string | null;
  request: Request;
  /** What edited arguments must satisfy. */
  args_schema: Record<string, unknown> | null;
  expires_in_seconds?: number;
  basis?: FileBasis;
}

export interface StoredInterrupt
  extends Omit<Question, "expires_in_seconds" | "basis">,
    Pick<Interrupt, "interrupt_id" | "thread_id" | "run_id" | "status" | "created_at" | "expires_at"> {
  turn_id: string;
  seq: number;
  decision: Decision | null;
  decided_by: NonNullable<Interrupt["decided_by"]> | null;
  decided_at: string | null;
  outcome: CallOutcome | null;
  resume_run_id: string | null;
  delivered: boolean;
  file_path: string | null;
  file_digest: string | null;
  /** Past its expiry, whether or not that has been recorded yet. */
  overdue: boolean;
  /** The database's time when this was read. An attempt reads its turn's interrupts as it starts. */
  read_at: string;
}

const COLUMNS = `interrupt_id, thread_id, run_id, turn_id, task, graph_id, delivered, seq, kind, ns, agent, request,
  args_schema, allowed_decisions, approver, status, decision, decided_by, decided_at, resume_run_id, created_at,
  outcome, expires_at, file_path, file_digest, coalesce(expires_at <= now(), false) as overdue, now() as read_at`;

/** Without the name of the deciding key, since events and runs also reach end users. */
export function toInterrupt(row: StoredInterrupt): Interrupt {
  const { interrupt_id, thread_id, run_id, kind, agent, allowed_decisions, approver, status, created_at, expires_at } =
    row;
  return {
    interrupt_id,
    thread_id,
    run_id,
    kind,
    ns: splitNs(row.ns),
    agent,
    ...row.request,
    allowed_decisions,
    approver,
    status,
    ...(row.decision && { decision: row.decision }),
    ...(row.decided_by && { decided_by: { key_id: row.decided_by.key_id, user_id: row.decided_by.user_id } }),
    ...(row.decided_at && { decided_at: row.decided_at }),
    ...(row.outcome && { outcome: row.outcome }),
    created_at,
    expires_at,
  };
}

function toReply(tx: Tx, row: StoredInterrupt): Interrupt {
  return { ...toInterrupt(row), ...(!tx.scope.userId && row.decided_by && { decided_by: row.decided_by }) };
}

const signalChange = (tx: Tx): void => tx.signal(topics.list(tx.tenantId, "interrupts"));

const bySeq = (a: StoredInterrupt, b: StoredInterrupt): number => a.seq - b.seq;

/** `seq` is that of the event which will announce the first of them. */
export async function insertInterrupts(
  tx: Tx,
  run: RunRef,
  questions: Question[],
  seq: number,
): Promise<StoredInterrupt[]> {
  if (questions.length > 0) signalChange(tx);
  const inserts = questions.map(
    (question, index) => () =>
      tx.query<StoredInterrupt>(
        `insert into interrupts (interrupt_id, thread_id, run_id, turn_id, seq, task, graph_id, kind, ns, agent, request,
         args_schema, allowed_decisions, approver, created_at, expires_at, file_path, file_digest)
       values (gen_random_uuid(), $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, now(),
         now() + make_interval(secs => $14), $15, $16)
       returning ${COLUMNS}`,
        [
          run.thread_id,
          run.run_id,
          run.turn_id,
          seq + index,
          question.task,
          question.graph_id,
          question.kind,
          question.ns,
          question.agent,
          JSON.stringify(question.request),
          question.args_schema && JSON.stringify(question.args_schema),
          question.allowed_decisions,
          question.approver,
          question.expires_in_seconds,
          question.basis?.file_path,
          question.basis?.file_digest,
        ],
      ),
  );
  return (await batch(inserts)).flatMap(({ rows }) => rows);
}

export async function findStoredInterrupts(tx: Tx, threadId: string, ids: string[]): Promise<StoredInterrupt[]> {
  const { rows } = await tx.query<StoredInterrupt>(
    `select ${COLUMNS} from interrupts where thread_id = $1 and interrupt_id = any($2::uuid[])`,
    [threadId, ids],
  );
  return rows;
}

export async function findInterruptsById(tx: Tx, threadId: string, ids: string[]): Promise<Interrupt[]> {
  return (await findStoredInterrupts(tx, threadId, ids)).map(toInterrupt);
}

/** A turn's interrupts in the order in which they were asked. */
export async function findTurnInterrupts(
  tx: Tx,
  threadId: string,
  turnId: string,
  status?: InterruptStatus,
): Promise<StoredInterrupt[]> {
  const { rows } = await tx.query<StoredInterrupt>(
    `select ${COLUMNS} from interrupts where thread_id = $1 and turn_id = $2 and ($3::text is null or status = $3)`,
    [threadId, turnId, status],
  );
  return rows.sort(bySeq);
}

export async function getInterrupt(tx: Tx, threadId: string, interruptId: string): Promise<Interrupt> {
  const [row] = await findStoredInterrupts(tx, threadId, [interruptId]);
  if (!row) throw new Problem("not_found", `There is no interrupt ${interruptId} in thread ${threadId}.`);
  return toReply(tx, row);
}

/** SQL for an ASCII field of a `json` column. Postgres refuses some `\u` escapes anywhere in it, so all are disarmed. */
const fieldOf = (column: string, field: string): string =>
  `replace(${column}::text, '\\u', '\\/')::json ->> '${field}'`;

/** One thread's, or without `threadId` all that the caller can see. */
export async function listInterrupts(tx: Tx, query: InterruptQuery, threadId?: string): Promise<Page<Interrupt>> {
  const [time, thread, seq] = readCursor(query.cursor, z.tuple([Instant, Id, z.int()])) ?? [];
  const [beyond, direction] = query.order === "newest" ? ["<", "desc"] : [">", "asc"];
  const keyName = tx.scope.userId ? "null" : "decided_by ->> 'key_name'";
  const { rows } = await tx.query<StoredInterrupt>(
    `select ${COLUMNS} from interrupts
     where status = $1 and ($2::uuid is null or thread_id = $2)
       and ($3::timestamptz is null or (created_at, thread_id, seq) ${beyond} ($3, $4::uuid, $5::bigint))
       and ($7::text is null or agent = $7)
       and ($8::text is null or $8 in (decided_by ->> 'key_id', decided_by ->> 'user_id', ${keyName}))
       and ($9::text is null or ${fieldOf("decision", "type")} = $9)
       and ($10::text is null or ${fieldOf("request", "tool")} = $10)
     order by created_at ${direction}, thread_id ${direction}, seq ${direction} limit $6`,
    [
      query.status,
      threadId,
      time,
      thread,
      seq,
      query.limit + 1,
      query.agent,
      query.decided_by,
      query.decision,
      query.tool,
    ],
  );
  const page = toPage(rows, query.limit, (row) => [row.created_at, row.thread_id, row.seq]);
  return { ...page, data: page.data.map((row) => toReply(tx, row)) };
}

export interface Closing {
  interrupt_id: string;
  status: Exclude<InterruptStatus, "open">;
  decision?: Decision;
}

/** Closes open interrupts in the name of whoever `tx` was opened for. `run` is the run that will act on them. */
export async function closeInterrupts(tx: Tx, run: RunRef, closings: Closing[]): Promise<StoredInterrupt[]> {
  const { keyId, keyName, userId = null } = tx.scope;
  const closer = keyId ? { key_id: keyId, user_id: userId, key_name: userId === null ? keyName : undefined } : null;
  if (closings.length > 0) signalChange(tx);
  const updates = closings.map(
    ({ interrupt_id, status, decision }) =>
      () =>
        tx.query<StoredInterrupt>(
          `update interrupts set status = $4, decision = $5, decided_by = $6, resume_run_id = $2,
         decided_at = case when $4 <> 'expired' then now() end
       where thread_id = $1 and interrupt_id = $3 and status = 'open' returning ${COLUMNS}`,
          [run.thread_id, run.run_id, interrupt_id, status, decision && JSON.stringify(decision), closer],
        ),
  );
  return (await batch(updates)).flatMap(({ rows }) => rows).sort(bySeq);
}

export function letsCallRun({ decision }: StoredInterrupt): boolean {
  return decision?.type === "approve" || decision?.type === "edit";
}

export interface ApprovedCallEnd {
  interrupt_id: string;
  outcome: CallOutcome;
}

export async function recordOutcomes(tx: Tx, threadId: string, ends: ApprovedCallEnd[]): Promise<void> {
  if (ends.length === 0) return;
  signalChange(tx);
  await tx.query(
    `update interrupts set outcome = ended.outcome::json from unnest($2::uuid[], $3::text[]) as ended (id, outcome)
     where thread_id = $1 and interrupt_id = ended.id`,
    [threadId, ends.map(({ interrupt_id }) => interrupt_id), ends.map(({ outcome }) => JSON.stringify(outcome))],
  );
}

export async function markDelivered(tx: Tx, threadId: string, ids: string[]): Promise<void> {
  await tx.query("update interrupts set delivered = true where thread_id = $1 and interrupt_id = any($2::uuid[])", [
    threadId,
    ids,
  ]);
}

/** Stores a file's digest after an approved change in the turn's other interrupts, so that they stay valid. */
export async function advanceFileDigests(
  tx: Tx,
  { thread_id, turn_id }: Pick<RunRef, "thread_id" | "turn_id">,
  basis: FileBasis,
  digest: string,
): Promise<void> {
  if (digest === basis.file_digest) return;
  await tx.query(
    "update interrupts set file_digest = $5 where thread_id = $1 and turn_id = $2 and file_path = $3 and file_digest = $4",
    [thread_id, turn_id, basis.file_path, basis.file_digest, digest],
  );
}
