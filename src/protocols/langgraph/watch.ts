import type { OutgoingHttpHeaders } from "node:http";
import type { FastifyReply } from "fastify";
import type { Caller } from "../../auth/caller.ts";
import { asTenant, type Tx } from "../../db/transaction.ts";
import { Problem } from "../../errors.ts";
import type { Services } from "../../http/services.ts";
import type { OpenStream, Streaming, Transport } from "../../http/stream.ts";
import { stopRun } from "../../threads/cancel.ts";
import { runCommand } from "../../threads/command.ts";
import { forgetResume } from "../../threads/idempotency.ts";
import { isOver } from "../../threads/run-schema.ts";
import type { RunView } from "../../threads/run-views-sql.ts";
import { getRun } from "../../threads/runs-sql.ts";
import { waitForRun } from "../../threads/wait.ts";
import { errorOf, interruptsOf, readResult } from "./run-values.ts";
import { toSdkError } from "./state.ts";

/** A run that a client follows, as a stream or by waiting for its values. */
export interface Watch {
  run: RunView;
  cancelOnDisconnect: boolean;
}

/** Opens streams that cancel the run, if the client asked for that, when the client and not the server disconnects. */
export function cancellingOnDisconnect(services: Streaming, watch: Watch | undefined): OpenStream {
  return (request, transport) => {
    let endedHere = false;
    const end: Transport["end"] = (problem) => {
      endedHere = true;
      transport.end(problem);
    };
    const stream = services.openStream(request, { ...transport, end });
    const cancel = async (): Promise<void> => {
      // The stream's signal fires just before its transport is ended.
      await Promise.resolve();
      if (endedHere || !watch?.cancelOnDisconnect) return;
      await runCommand(services, request.caller, (tx) => stopRun(tx, watch.run)).catch((err) => {
        if (!(err instanceof Problem)) request.log.warn({ err }, "a run whose client hung up could not be cancelled");
      });
    };
    if (stream.signal.aborted) void cancel();
    else stream.signal.addEventListener("abort", cancel);
    return stream;
  };
}

/** Answers with a run's values once it has ended. Until then, blank lines keep proxies and clients from timing out. */
export function answerWhenOver(services: Streaming, reply: FastifyReply, watch: Watch): FastifyReply {
  const { db } = services;
  const { caller } = reply.request;
  const { thread_id, run_id } = watch.run;
  const response = reply.hijack().raw;
  const headers = reply.getHeaders() as OutgoingHttpHeaders;
  response.writeHead(200, { ...headers, "content-type": "application/json; charset=utf-8", connection: "close" });
  response.flushHeaders();
  const stopping = new Problem("unavailable", `The server is stopping. Run ${run_id} goes on, and can be joined.`);
  let isAnswered = false;
  const stream = cancellingOnDisconnect(services, watch)(reply.request, {
    connection: response,
    write: (frames, flushed) => response.write(frames.join(""), flushed),
    heartbeat: () => response.write("\n"),
    end: (problem = stopping) =>
      response.end(isAnswered ? "" : JSON.stringify({ __error__: toSdkError(problem.body) })),
    destroy: () => response.destroy(),
  });

  // A run may be large, so it is not kept while its values wait for their turn.
  async function waitUntilOver(): Promise<void> {
    let run = await asTenant(db, caller, (tx) => getRun(tx, thread_id, run_id));
    while (!isOver(run) && !stream.signal.aborted) run = await waitForRun(db, caller, run, stream.signal);
  }

  async function readAnswer(tx: Tx): Promise<object> {
    const run = await getRun(tx, thread_id, run_id);
    const [__error__, __interrupt__] = [errorOf(run), interruptsOf(run)];
    const result = __error__ ? undefined : await readResult({ tx, host: services, caller }, run);
    return { ...result?.values, __error__, ...(__interrupt__.length > 0 && { __interrupt__ }) };
  }

  async function serve(): Promise<void> {
    await waitUntilOver();
    if (stream.signal.aborted) return;
    await noteOutcomeShown(services, caller, watch.run);
    const answer = JSON.stringify(await asTenant(db, caller, readAnswer));
    isAnswered = true;
    await stream.send([answer]);
  }
  serve().then(() => stream.end(), stream.end);
  return reply;
}

/**
 * Forgets the caller's last resume, so that an identical one counts as new. Await it before sending them how a run
 * ended. A turn's first run was started by no resume, so it costs no query.
 */
export async function noteOutcomeShown({ db }: Services, caller: Caller, run: RunView): Promise<void> {
  if (run.run_id !== run.turn_id) await forgetResume(db, caller, run.thread_id);
}
