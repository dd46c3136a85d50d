import type { Database } from "../../db/database.ts";
import { type SystemTx, systemQuery } from "../../db/transaction.ts";

export interface SandboxStop {
  stop_id: string;
  sealed_secret: string;
  /** How often the stop has been tried, including this time. */
  tries: number;
}

/** Queues the stop of some sandboxes that have been idle for long enough. */
export async function deleteIdleSandboxes(tx: SystemTx): Promise<void> {
  await tx.query(
    `delete from remote_sandboxes where ctid = any(array(
       select ctid from remote_sandboxes where expires_at <= now() order by expires_at limit 200 for update skip locked))`,
  );
}

/** Takes stops that are due. One that is not deleted falls due again a minute later. */
export async function takeSandboxStops(tx: SystemTx, limit: number): Promise<SandboxStop[]> {
  const { rows } = await tx.query<SandboxStop>(
    `update sandbox_stops set tries = tries + 1, due_at = now() + interval '1 minute'
     where stop_id = any(array(
       select stop_id from sandbox_stops where due_at <= now() order by due_at limit $1 for update skip locked))
     returning stop_id, sealed_secret, tries`,
    [limit],
  );
  return rows;
}

export async function deleteSandboxStop(db: Database, stopId: string): Promise<void> {
  await systemQuery(db, "delete from sandbox_stops where stop_id = $1", [stopId]);
}
