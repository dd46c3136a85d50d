import { z } from "zod";
import type { Caller } from "../../auth/caller.ts";
import { asTenant } from "../../db/transaction.ts";
import { type Api, forKeysAndTokens } from "../../http/access.ts";
import type { Services } from "../../http/services.ts";
import { NoContent, ThreadParams } from "../../schema/common.ts";
import { runCommand } from "../../threads/command.ts";
import { CheckpointId } from "../../threads/state-schema.ts";
import { updateState } from "../../threads/update-state.ts";
import { named } from "./describe.ts";
import {
  HistoryRequest,
  SdkStateUpdate,
  SdkThreadPatch,
  StateQuery,
  StateRequest,
  StateUpdated,
  ThreadState,
} from "./schema/thread.ts";
import { readHistory, readState } from "./state.ts";
import { changeThread, toStateUpdate } from "./thread-requests.ts";

const [reading, running] = [forKeysAndTokens("read"), forKeysAndTokens("run")];
const path = "/threads/:thread_id/state";
const oneState = { params: ThreadParams, response: { 200: ThreadState } };

export function stateRoutes(api: Api, host: Services): void {
  const { db } = host;
  const answer = (caller: Caller, threadId: string, request: z.infer<typeof StateRequest>): Promise<ThreadState> =>
    asTenant(db, caller, (tx) => readState({ tx, host, caller }, threadId, request));

  api.get(
    path,
    { config: reading, schema: { ...named("getState", "Get a thread's state"), ...oneState, querystring: StateQuery } },
    ({ caller, params, query }) => answer(caller, params.thread_id, query),
  );

  api.get(
    `${path}/:checkpoint_id`,
    {
      config: reading,
      schema: {
        ...named("getStateById", "Get the state at a checkpoint of the main agent"),
        ...oneState,
        params: ThreadParams.extend({ checkpoint_id: CheckpointId }),
        querystring: StateQuery,
      },
    },
    ({ caller, params, query }) => answer(caller, params.thread_id, { ...query, checkpoint: params }),
  );

  api.post(
    `${path}/checkpoint`,
    {
      config: reading,
      schema: { ...named("getStateAt", "Get the state at any checkpoint"), ...oneState, body: StateRequest },
    },
    ({ caller, params, body }) => answer(caller, params.thread_id, body),
  );

  api.post(
    path,
    {
      config: running,
      schema: {
        ...named("updateState", "Change a thread's state"),
        params: ThreadParams,
        body: SdkStateUpdate,
        response: { 200: StateUpdated },
      },
    },
    async ({ caller, params: { thread_id }, body }) => {
      const update = toStateUpdate(thread_id, body);
      const checkpoint_id = await runCommand(host, caller, (tx) => updateState(tx, host, caller, thread_id, update));
      const checkpoint = { thread_id, checkpoint_ns: update.ns ?? "", checkpoint_id };
      return { checkpoint, configurable: checkpoint };
    },
  );

  api.patch(
    path,
    {
      config: running,
      schema: {
        ...named("patchState", "Change a thread's metadata"),
        params: ThreadParams,
        body: SdkThreadPatch,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params, body }, reply) => {
      await runCommand(host, caller, (tx) => changeThread(tx, host, caller, params.thread_id, body));
      return reply.code(204).send();
    },
  );

  api.post(
    "/threads/:thread_id/history",
    {
      config: reading,
      schema: {
        ...named("getHistory", "List a thread's states, newest first"),
        params: ThreadParams,
        body: HistoryRequest,
        response: { 200: z.array(ThreadState) },
      },
    },
    ({ caller, params, body }) =>
      asTenant(db, caller, (tx) => readHistory({ tx, host, caller }, params.thread_id, body)),
  );
}
