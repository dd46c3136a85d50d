import { createWakeup } from "../concurrency/wakeup.ts";
import type { Database } from "../db/database.ts";
import { topics } from "../db/signals.ts";
import { asTenant, type TenantScope } from "../db/transaction.ts";
import { DatabaseUnavailable } from "../errors.ts";
import { isOver, type Run } from "./run-schema.ts";
import { getRun } from "./runs-sql.ts";

const WAIT_MS = 120_000;
const POLL_MS = 3000;

/** The run once it has ended, or as it stands after two minutes or when `stop` fires. Holds no connection meanwhile. */
export async function waitForRun(db: Database, scope: TenantScope, run: Run, stop: AbortSignal): Promise<Run> {
  const wakeup = createWakeup();
  const unsubscribe = db.signals.on(topics.ended(scope.tenantId, run.thread_id), wakeup.notify);
  const deadline = Date.now() + WAIT_MS;
  let latest = run;
  try {
    for (;;) {
      latest = await asTenant(db, scope, (tx) => getRun(tx, run.thread_id, run.run_id)).catch((error) => {
        // The message was accepted. An error now would make the caller send it again.
        if (error instanceof DatabaseUnavailable) return latest;
        throw error;
      });
      if (isOver(latest) || stop.aborted || Date.now() >= deadline) return latest;
      await wakeup.wait(Math.min(POLL_MS, deadline - Date.now()), stop);
    }
  } finally {
    unsubscribe();
  }
}
