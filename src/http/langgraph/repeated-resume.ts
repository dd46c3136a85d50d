// LangGraph's `{decisions}` names no interrupt and its clients send no idempotency key, so a resume that is sent again
// after a broken connection looks like the answer to the next pause. What tells them apart is that a client which
// answers the next pause has been shown it. So a resume is remembered until its run has ended and its sender has
// been shown the thread since, and until then the same request joins it.
import type { Caller } from "../../caller.ts";
import type { Cipher } from "../../cipher.ts";
import type { Database } from "../../db/database.ts";
import { findRemembered, forgetEnded, remember } from "../../db/idempotency.ts";
import { findRunView, getNow, type RunView } from "../../db/langgraph/runs.ts";
import { asTenant, type Tx } from "../../db/transaction.ts";
import { digest } from "../idempotency.ts";

/** How long after its run has ended a resume can still be joined. The SDK's retries are over in half of that. */
const JOINABLE_MS = 60_000;

function keyOf({ keyId, userId }: Caller, threadId: string): string {
  return digest(["resume", keyId, userId, threadId.toLowerCase()]);
}

async function isRecent(tx: Tx, { status, updated_at }: RunView): Promise<boolean> {
  return (
    status === "pending" || status === "running" || Date.parse(await getNow(tx)) - Date.parse(updated_at) < JOINABLE_MS
  );
}

/** Starts the resume, unless it repeats the caller's last one on this thread. Then it returns the run of that. */
export async function resumeOnce(
  tx: Tx,
  cipher: Cipher,
  caller: Caller,
  threadId: string,
  body: unknown,
  start: () => Promise<RunView>,
): Promise<RunView> {
  const key = keyOf(caller, threadId);
  const last = await findRemembered(tx, key);
  if (last?.run_id && cipher.open("request", last.sealed_request) === digest(body)) {
    const first = await findRunView(tx, threadId, last.run_id);
    if (first && (await isRecent(tx, first))) return first;
  }
  const run = await start();
  await remember(tx, key, { ...run, sealed_request: cipher.seal("request", digest(body)) });
  return run;
}

/** To be awaited after reading where threads stand, and before the caller is sent that. */
export function noteShown(db: Database, caller: Caller, ...threadIds: string[]): Promise<void> {
  const keys = threadIds.map((id) => keyOf(caller, id));
  return asTenant(db, caller, (tx) => forgetEnded(tx, keys));
}
