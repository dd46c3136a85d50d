import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { defaultAssistantId } from "../../assistants/assistants.ts";
import { type Caller, requireScope } from "../../auth/caller.ts";
import { asTenant, type Tx } from "../../db/transaction.ts";
import { type Api, forKeysAndTokens } from "../../http/access.ts";
import { IdempotencyHeaders, originOf } from "../../http/idempotency.ts";
import type { Streaming } from "../../http/stream.ts";
import { NoContent, ThreadParams } from "../../schema/common.ts";
import { type Command, type Origin, runCommand, runCommands } from "../../threads/command.ts";
import type { Created } from "../../threads/idempotency.ts";
import { RunParams } from "../../threads/run-schema.ts";
import { getRunView, listRunViews, type RunStage, type RunView } from "../../threads/run-views-sql.ts";
import { inThread } from "../../threads/sql.ts";
import { deleteRun, type Stop, stopRun, stopRuns } from "../../threads/stop.ts";
import { EventStream, named } from "./describe.ts";
import { pick } from "./lists.ts";
import { Values } from "./schema/common.ts";
import {
  CancelMany,
  CancelQuery,
  JoinQuery,
  JoinStreamQuery,
  RejoinHeaders,
  RunBatch,
  RunQuery,
  RunRequest,
  SdkRun,
} from "./schema/run.ts";
import { answerWhenOver, streamRun, type Watch } from "./streams.ts";
import { submitRun } from "./submit.ts";

const [reading, running] = [forKeysAndTokens("read"), forKeysAndTokens("run")];

/** To the SDK, a run that pauses has succeeded and its thread is interrupted. An interrupted run was cancelled. */
const STATUSES: Record<RunStage, SdkRun["status"]> = {
  pending: "pending",
  running: "running",
  completed: "success",
  awaiting_input: "success",
  cancelled: "interrupted",
  budget_exhausted: "error",
  limit_reached: "error",
  failed: "error",
};

function toStages(status: SdkRun["status"]): RunStage[] | undefined {
  return status && (Object.keys(STATUSES) as RunStage[]).filter((stage) => STATUSES[stage] === status);
}

function toStop({ action, reason }: CancelQuery): Stop {
  return { history: action === "rollback" ? "forget" : "keep", reason };
}

function toSdkRun({ options, ...run }: RunView): SdkRun {
  const { assistant_id = defaultAssistantId(run.agent), metadata, multitask_strategy, ...kwargs } = options ?? {};
  const { run_id, thread_id, stage, cancel_reason, created_at, updated_at } = run;
  return {
    ...{ run_id, thread_id, assistant_id, status: STATUSES[stage], cancel_reason, created_at, updated_at, kwargs },
    metadata: { ...metadata, graph_id: run.agent, assistant_id },
    multitask_strategy: multitask_strategy ?? "enqueue",
  };
}

/** Whether the request answers interrupts, without an `Idempotency-Key` to tell it from a repetition. */
function isUnkeyedResume({ headers }: FastifyRequest, { command }: RunRequest): boolean {
  return command?.resume !== undefined && headers["idempotency-key"] === undefined;
}

function startRoutes(api: Api, services: Streaming): void {
  function toCommand(origin: Origin, threadId: string | undefined, body: RunRequest): Command<RunView> {
    const reload = (tx: Tx, run: Required<Created>): Promise<RunView> => getRunView(tx, run.thread_id, run.run_id);
    return {
      ...origin,
      create: async (tx, caller) => reload(tx, await submitRun(tx, services, caller, threadId, body)),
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
    const run = await runCommand(services, caller, toCommand(origin, threadId, body));
    request.log.info({ thread_id: run.thread_id, run_id: run.run_id }, "run accepted");
    reply.header("content-location", `/threads/${run.thread_id}/runs/${run.run_id}`);
    return { run, cancelOnDisconnect };
  }

  const places = [
    { path: "/threads/:thread_id/runs", id: "Run", what: "a run", config: forKeysAndTokens("run", "approve") },
    { path: "/runs", id: "StatelessRun", what: "a run without a thread", config: running },
  ];
  for (const { path, id, what, config } of places) {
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
      config: running,
      schema: {
        ...named("createRuns", "Start several runs without threads, all or none"),
        headers: IdempotencyHeaders,
        body: RunBatch,
        response: { 200: z.array(SdkRun) },
      },
    },
    async ({ caller, headers, routeOptions, span, body }) => {
      const commands = body.map((one, index) => {
        // An idempotency key covers each place in the batch, together with the batch's length.
        const origin = originOf({ headers, routeOptions, span, params: { index }, body: [body.length, one] });
        return toCommand(origin, undefined, one);
      });
      return (await runCommands(services, caller, commands)).map(toSdkRun);
    },
  );
}

export function runRoutes(api: Api, services: Streaming): void {
  const { db } = services;
  const path = "/threads/:thread_id/runs/:run_id";
  startRoutes(api, services);

  /** A run without a thread has one of the same id. */
  async function watch(
    caller: Caller,
    { run_id, thread_id = run_id }: { run_id: string; thread_id?: string },
    cancelOnDisconnect = false,
  ): Promise<Watch> {
    if (cancelOnDisconnect) requireScope(caller, ["run"], "cancel_on_disconnect");
    return { run: await asTenant(db, caller, (tx) => getRunView(tx, thread_id, run_id)), cancelOnDisconnect };
  }

  api.get(
    "/threads/:thread_id/runs",
    {
      config: reading,
      schema: {
        ...named("listRuns", "List a thread's runs, newest first"),
        params: ThreadParams,
        querystring: RunQuery,
        response: { 200: z.array(SdkRun) },
      },
    },
    async ({ caller, params: { thread_id }, query }) => {
      const runs = await asTenant(db, caller, (tx) =>
        inThread(tx, thread_id, () => listRunViews(tx, thread_id, { ...query, stages: toStages(query.status) })),
      );
      return runs.map((run) => pick(toSdkRun(run), query.select));
    },
  );

  api.get(
    path,
    { config: reading, schema: { ...named("getRun", "Get a run"), params: RunParams, response: { 200: SdkRun } } },
    async ({ caller, params }) => toSdkRun((await watch(caller, params)).run),
  );

  api.delete(
    path,
    {
      config: running,
      schema: { ...named("deleteRun", "Delete a finished run"), params: RunParams, response: { 204: NoContent } },
    },
    async ({ caller, params }, reply) => {
      await runCommand(services, caller, (tx) => deleteRun(tx, params));
      return reply.code(204).send();
    },
  );

  api.get(
    `${path}/join`,
    {
      config: reading,
      schema: {
        ...named("joinRun", "Wait for a run's values"),
        params: RunParams,
        querystring: JoinQuery,
        response: { 200: Values },
      },
    },
    async ({ caller, params, query }, reply) =>
      answerWhenOver(services, reply, await watch(caller, params, query.cancel_on_disconnect)),
  );

  for (const [url, id, params] of [
    [`${path}/stream`, "joinRunStream", RunParams],
    ["/runs/:run_id/stream", "joinStatelessRunStream", RunParams.pick({ run_id: true })],
  ] as const) {
    api.get(
      url,
      {
        config: reading,
        exposeHeadRoute: false,
        schema: {
          ...named(id, "Stream a run from its start, or from Last-Event-ID"),
          params,
          querystring: JoinStreamQuery,
          headers: RejoinHeaders,
          response: EventStream,
        },
      },
      async (request, reply) => {
        const { stream_mode: modes, cancel_on_disconnect } = request.query;
        const watched = await watch(request.caller, request.params, cancel_on_disconnect);
        return streamRun(services, reply, { ...watched, modes, lastEventId: request.headers["last-event-id"] });
      },
    );
  }

  const cancelling = { querystring: CancelQuery, response: { 204: NoContent } };
  api.post(
    `${path}/cancel`,
    { config: running, schema: { ...named("cancelRun", "Cancel a run"), ...cancelling, params: RunParams } },
    async ({ caller, params, query }, reply) => {
      await runCommand(services, caller, (tx) => stopRun(tx, params, toStop(query)));
      return reply.code(204).send();
    },
  );

  api.post(
    "/runs/cancel",
    {
      config: running,
      schema: { ...named("cancelRuns", "Cancel runs by id or status"), ...cancelling, body: CancelMany },
    },
    async ({ caller, body, query }, reply) => {
      await stopRuns(services, caller, body, toStop(query));
      return reply.code(204).send();
    },
  );
}
