import type { Database } from "./database.ts";
import { asTenant, type TenantScope, type Tx } from "./transaction.ts";

const ROLL_BACK = new Error("A dry run is rolled back.");

/** Gives the result or the error that `asTenant` would, and keeps none of the changes. */
export async function asTenantDryRun<T>(db: Database, scope: TenantScope, work: (tx: Tx) => Promise<T>): Promise<T> {
  let result: T | undefined;
  await asTenant(db, scope, async (tx) => {
    result = await work(tx);
    throw ROLL_BACK;
  }).catch((error) => (error === ROLL_BACK ? undefined : Promise.reject(error)));
  return result as T;
}
