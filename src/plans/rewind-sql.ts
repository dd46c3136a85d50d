import type { Tx } from "../db/transaction.ts";

export async function hasPlan(tx: Tx, threadId: string): Promise<boolean> {
  return (await tx.query("select from plan_tasks where thread_id = $1 limit 1", [threadId])).rowCount === 1;
}

/** Deletes what was planned by `cutTurnId`, and by the finished turns that do not lead to a checkpoint. */
export async function dropPlansBeside(
  tx: Tx,
  threadId: string,
  checkpointId: string,
  cutTurnId: string | null,
): Promise<void> {
  const own = "thread_id = $1 and checkpoint_ns = ''";
  await tx.query(
    `with recursive line as (
       select parent_checkpoint_id as parent, turn_id from checkpoints where ${own} and checkpoint_id = $2
       union all
       select parent_checkpoint_id, c.turn_id from line join checkpoints c on ${own} and checkpoint_id = parent
     )
     delete from plan_tasks
     where thread_id = $1 and turn_id is distinct from (select turn_id from threads where thread_id = $1)
       and (turn_id = $3 or turn_id in (select turn_id from checkpoints where ${own} except select turn_id from line))`,
    [threadId, checkpointId, cutTurnId],
  );
}
