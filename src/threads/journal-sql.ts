import type { Tx } from "../db/transaction.ts";
import type { Place } from "../events/sql.ts";

/** A tool call that has started and whose result is not saved yet. */
export interface JournalEntry extends Place {
  /**
   * The graph task that makes the call. Unlike the provider's call id, it is unique and the same on every replay. Where
   * a task of an operator's graph may make several calls, a colon and a digest of the call follow.
   */
  task: string;
  call: {
    tool_call_id: string;
    name: string;
    /** Where the subagent of a `task` call works. */
    subagent?: Place;
    /** Set where this is one task of a `run_plan` call, and not the call itself. */
    task_id?: string;
    /** The stored form of its result, while the other calls of its graph task go on. */
    result?: object;
  };
  paused: boolean;
}

export async function findJournal(tx: Tx, threadId: string): Promise<JournalEntry[]> {
  const { rows } = await tx.query<JournalEntry>(
    "select task, ns, agent, call, paused from tool_calls where thread_id = $1",
    [threadId],
  );
  return rows;
}

export async function putJournalEntries(tx: Tx, threadId: string, entries: JournalEntry[]): Promise<void> {
  await tx.query(
    `insert into tool_calls (thread_id, task, ns, agent, call, paused)
     select $1, task, ns, agent, call::json, paused
     from unnest($2::text[], $3::text[], $4::text[], $5::text[], $6::boolean[]) as entry (task, ns, agent, call, paused)
     on conflict (tenant_id, thread_id, task) do update set paused = excluded.paused, call = excluded.call`,
    [
      threadId,
      entries.map(({ task }) => task),
      entries.map(({ ns }) => ns),
      entries.map(({ agent }) => agent),
      entries.map(({ call }) => JSON.stringify(call)),
      entries.map(({ paused }) => paused),
    ],
  );
}

export async function deleteJournalEntries(tx: Tx, threadId: string, tasks: string[]): Promise<void> {
  await tx.query("delete from tool_calls where thread_id = $1 and task = any($2::text[])", [threadId, tasks]);
}
