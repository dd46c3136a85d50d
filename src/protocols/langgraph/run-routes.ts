import { z } from "zod";
import { type Caller, requireScope } from "../../auth/caller.ts";
import { asTenant } from "../../db/transaction.ts";
import { Problem } from "../../errors.ts";
import { type Api, forKeysAndTokens } from "../../http/access.ts";
import type { Streaming } from "../../http/stream.ts";
import { NoContent, ThreadParams } from "../../schema/common.ts";
import { type Stop, stopRun, stopRuns } from "../../threads/cancel.ts";
import { runCommand } from "../../threads/command.ts";
import { RunParams } from "../../threads/run-schema.ts";
import { deleteRun, getRunView, listRunViews } from "../../threads/run-views-sql.ts";
import { inThread } from "../../threads/sql.ts";
import { EventStream, named } from "./describe.ts";
import { pick } from "./lists.ts";
import { toSdkRun, toStages } from "./run-view.ts";
import { Values } from "./schema/common.ts";
import { CancelMany, CancelQuery, JoinQuery, JoinStreamQuery, RejoinHeaders, RunQuery, SdkRun } from "./schema/run.ts";
import { streamRun } from "./streams.ts";
import { answerWhenOver, type Watch } from "./watch.ts";

const [reading, running] = [forKeysAndTokens("read"), forKeysAndTokens("run")];

function toStop({ action, reason }: CancelQuery): Stop {
  return { history: action === "rollback" ? "forget" : "keep", reason };
}

export function runRoutes(api: Api, services: Streaming): void {
  const { db } = services;
  const path = "/threads/:thread_id/runs/:run_id";

  /** A run that was started without a thread got one whose id is the run's. */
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
    async ({ caller, params }) => {
      const { run } = await watch(caller, params);
      if (run.rolled_back) throw new Problem("not_found", `Run ${run.run_id} was rolled back.`);
      return toSdkRun(run);
    },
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
