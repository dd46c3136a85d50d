import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { requireScope } from "../../auth/caller.ts";
import type { Tx } from "../../db/transaction.ts";
import { type Api, forKeysAndTokens } from "../../http/access.ts";
import { IdempotencyHeaders, originOf } from "../../http/idempotency.ts";
import type { Streaming } from "../../http/stream.ts";
import { ThreadParams } from "../../schema/common.ts";
import { type Command, type Origin, runCommand, runCommands } from "../../threads/command.ts";
import type { Created } from "../../threads/idempotency.ts";
import { getRunView, type RunView } from "../../threads/run-views-sql.ts";
import { customHeadersOf } from "./custom-headers.ts";
import { EventStream, named } from "./describe.ts";
import { toSdkRun } from "./run-view.ts";
import { Values } from "./schema/common.ts";
import { RunBatch, RunRequest, SdkRun } from "./schema/run.ts";
import { streamRun } from "./streams.ts";
import { submitRun } from "./submit.ts";
import { answerWhenOver, type Watch } from "./watch.ts";

/** Whether the request answers interrupts, without an `Idempotency-Key` to tell it from a repetition. */
function isUnkeyedResume({ headers }: FastifyRequest, { command }: RunRequest): boolean {
  return command?.resume !== undefined && headers["idempotency-key"] === undefined;
}

/** The routes that start runs. */
export function startRoutes(api: Api, services: Streaming): void {
  function toCommand(
    origin: Origin,
    threadId: string | undefined,
    body: RunRequest,
    headers: Record<string, unknown>,
  ): Command<RunView> {
    const reload = (tx: Tx, run: Required<Created>): Promise<RunView> => getRunView(tx, run.thread_id, run.run_id);
    return {
      ...origin,
      create: async (tx, caller) => reload(tx, await submitRun(tx, services, caller, threadId, body, headers)),
      reload,
    };
  }

  async function start(
    request: FastifyRequest<{ Body: RunRequest }>,
    reply: FastifyReply,
    reads: boolean,
  ): Promise<Watch> {
    const { caller, params, body } = request;
    const cancelOnDisconnect = body.on_disconnect === "cancel" && caller.scopes.includes("run");
    if (reads) requireScope(caller, ["read"], "Following a run");
    const { thread_id: threadId } = params as Partial<Created>;
    const origin = originOf(request);
    if (threadId && isUnkeyedResume(request, body)) origin.idempotency = { resumedThreadId: threadId, body };
    const run = await runCommand(services, caller, toCommand(origin, threadId, body, customHeadersOf(request)));
    request.log.info({ thread_id: run.thread_id, run_id: run.run_id }, "run accepted");
    reply.header("content-location", `/threads/${run.thread_id}/runs/${run.run_id}`);
    return { run, cancelOnDisconnect };
  }

  const variants = [
    { path: "/threads/:thread_id/runs", id: "Run", what: "a run", config: forKeysAndTokens("run", "approve") },
    { path: "/runs", id: "StatelessRun", what: "a run without a thread", config: forKeysAndTokens("run") },
  ];
  for (const { path, id, what, config } of variants) {
    const shared = { ...(path !== "/runs" && { params: ThreadParams }), headers: IdempotencyHeaders, body: RunRequest };
    api.post(
      path,
      { config, schema: { ...shared, ...named(`create${id}`, `Start ${what}`), response: { 200: SdkRun } } },
      async (request, reply) => toSdkRun((await start(request, reply, false)).run),
    );
    api.post(
      `${path}/stream`,
      { config, schema: { ...shared, ...named(`stream${id}`, `Start ${what} and stream it`), response: EventStream } },
      async (request, reply) => streamRun(services, reply, await start(request, reply, true)),
    );
    api.post(
      `${path}/wait`,
      {
        config,
        schema: {
          ...shared,
          ...named(`wait${id}`, `Start ${what} and wait for its values`),
          response: { 200: Values },
        },
      },
      async (request, reply) => answerWhenOver(services, reply, await start(request, reply, true)),
    );
  }

  api.post(
    "/runs/batch",
    {
      config: forKeysAndTokens("run"),
      schema: {
        ...named("createRuns", "Start several runs without threads, all or none"),
        headers: IdempotencyHeaders,
        body: RunBatch,
        response: { 200: z.array(SdkRun) },
      },
    },
    async (request) => {
      const { caller, headers, routeOptions, span, body } = request;
      const commands = body.map((one, index) => {
        // An idempotency key covers each place in the batch, together with the batch's length.
        const origin = originOf({ headers, routeOptions, span, params: { index }, body: [body.length, one] });
        return toCommand(origin, undefined, one, customHeadersOf(request));
      });
      return (await runCommands(services, caller, commands)).map(toSdkRun);
    },
  );
}
