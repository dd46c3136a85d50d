import type { FastifyReply, FastifyRequest } from "fastify";
import { asTenant, type Tx } from "../db/transaction.ts";
import type { Run } from "../threads/run-schema.ts";
import { getRun } from "../threads/runs-sql.ts";
import { waitForRun } from "../threads/wait.ts";
import { once } from "./idempotency.ts";
import type { Services } from "./services.ts";
import { linkToTrace } from "./telemetry.ts";

/** Answers a request that starts a run, at once or with `wait` when it has ended. Hanging up ends only the waiting. */
export async function answerWithRun(
  { db, cipher, stopping }: Services,
  request: FastifyRequest<{ Body: { wait?: boolean } }>,
  reply: FastifyReply,
  start: (tx: Tx) => Promise<Run>,
): Promise<Run> {
  const run = await asTenant(db, request.caller, (tx) =>
    once(tx, cipher, request, {
      async make() {
        const made = await start(tx);
        await linkToTrace(tx, request, made);
        return made;
      },
      reload: (made) => getRun(tx, made.thread_id, made.run_id ?? ""),
    }),
  );
  request.log.info({ thread_id: run.thread_id, run_id: run.run_id }, "run accepted");
  if (!request.body.wait) return run;
  const gone = new AbortController();
  const stop = (): void => gone.abort();
  if (stopping.aborted || reply.raw.closed) stop();
  stopping.addEventListener("abort", stop, { signal: gone.signal });
  reply.raw.once("close", stop);
  return waitForRun(db, request.caller, run, gone.signal);
}
