import type { FastifyReply, FastifyRequest } from "fastify";
import { type Change, runCommand } from "../threads/command.ts";
import type { Run } from "../threads/run-schema.ts";
import { getRun } from "../threads/runs-sql.ts";
import { waitForRun } from "../threads/wait.ts";
import { originOf } from "./idempotency.ts";
import type { Services } from "./services.ts";

/** Answers a request that starts a run, or with `wait` answers when the run has ended. A disconnect ends only the wait. */
export async function answerWithRun(
  services: Services,
  request: FastifyRequest<{ Body: { wait?: boolean } }>,
  reply: FastifyReply,
  create: Change<Run>,
): Promise<Run> {
  const { db, stopping } = services;
  const run = await runCommand(services, request.caller, {
    ...originOf(request),
    create,
    reload: (tx, { thread_id, run_id }) => getRun(tx, thread_id, run_id),
  });
  request.log.info({ thread_id: run.thread_id, run_id: run.run_id }, "run accepted");
  if (!request.body.wait) return run;
  const gone = new AbortController();
  const stop = (): void => gone.abort();
  if (stopping.aborted || reply.raw.closed) stop();
  stopping.addEventListener("abort", stop, { signal: gone.signal });
  reply.raw.once("close", stop);
  return waitForRun(db, request.caller, run, gone.signal);
}
