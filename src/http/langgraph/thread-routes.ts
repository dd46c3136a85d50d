import { z } from "zod";
import type { Caller } from "../../caller.ts";
import { getThreadView, type ThreadView } from "../../db/langgraph/threads.ts";
import { lockThread } from "../../db/threads.ts";
import { asTenant, type Tx } from "../../db/transaction.ts";
import { deleteThreads } from "../../runs/delete-threads.ts";
import { changeThread, copyThread, findThreads, openThread, pruneThreads } from "../../runs/langgraph/threads.ts";
import { NoContent, ThreadParams } from "../../schema/common.ts";
import { RejoinHeaders, ThreadStreamQuery } from "../../schema/langgraph/run.ts";
import {
  NewSdkThread,
  Prune,
  SdkThread,
  SdkThreadPatch,
  ThreadFilter,
  ThreadInclude,
  ThreadSearch,
} from "../../schema/langgraph/thread.ts";
import { withSlowChecks } from "../../slow-checks.ts";
import { type Api, forKeysAndTokens } from "../access.ts";
import type { Streaming } from "../api.ts";
import { IdempotencyHeaders, once } from "../idempotency.ts";
import { Count, EventStream, named } from "./describe.ts";
import { readSlice } from "./lists.ts";
import { noteShown } from "./repeated-resume.ts";
import { streamThread } from "./streams.ts";
import { toSdkThread, toSdkThreads } from "./thread-view.ts";

const [reading, running] = [forKeysAndTokens("read"), forKeysAndTokens("run")];
const path = "/threads/:thread_id";
const params = ThreadParams;

export function threadRoutes(api: Api, host: Streaming): void {
  const { db, cipher } = host;
  const answer = (caller: Caller, work: (tx: Tx) => Promise<ThreadView>): Promise<SdkThread> =>
    withSlowChecks(() => asTenant(db, caller, async (tx) => toSdkThread({ tx, host, caller }, await work(tx))));
  const making = { headers: IdempotencyHeaders, response: { 200: SdkThread } };

  api.post(
    "/threads",
    { config: running, schema: { ...named("createThread", "Create a thread"), ...making, body: NewSdkThread } },
    (request) =>
      answer(request.caller, (tx) =>
        once(tx, cipher, request, {
          make: () => openThread(tx, host, request.caller, request.body),
          reload: ({ thread_id }) => getThreadView(tx, thread_id),
        }),
      ),
  );

  api.post(
    `${path}/copy`,
    { config: running, schema: { ...named("copyThread", "Copy a thread's history and files"), ...making, params } },
    (request) =>
      answer(request.caller, (tx) =>
        once(tx, cipher, request, {
          make: () => copyThread(tx, request.caller, request.params.thread_id),
          reload: ({ thread_id }) => getThreadView(tx, thread_id),
        }),
      ),
  );

  api.post(
    "/threads/search",
    {
      config: reading,
      schema: { ...named("searchThreads", "Find threads"), body: ThreadSearch, response: { 200: z.array(SdkThread) } },
    },
    async ({ caller, body }, reply) => {
      const { threads, shown } = await asTenant(db, caller, async (tx) => {
        const threads = await readSlice(reply, await findThreads(tx, host, caller, body), body);
        return { threads, shown: await toSdkThreads({ tx, host, caller }, threads, body) };
      });
      const paused = threads.filter(({ status }) => status === "interrupted").map(({ thread_id }) => thread_id);
      if (paused.length > 0) await noteShown(db, caller, ...paused);
      return shown;
    },
  );

  api.post(
    "/threads/count",
    { config: reading, schema: { ...named("countThreads", "Count threads"), body: ThreadFilter, response: Count } },
    ({ caller, body }) => asTenant(db, caller, async (tx) => (await findThreads(tx, host, caller, body)).count()),
  );

  api.post(
    "/threads/prune",
    {
      config: running,
      schema: {
        ...named("pruneThreads", "Delete threads, or all but their latest checkpoints"),
        body: Prune,
        response: { 200: z.object({ pruned_count: z.int() }) },
      },
    },
    async ({ caller, body }) => ({
      pruned_count: await asTenant(db, caller, (tx) => pruneThreads(tx, body.thread_ids, body.strategy)),
    }),
  );

  api.get(
    path,
    {
      config: reading,
      schema: {
        ...named("getThread", "Get a thread"),
        params,
        querystring: ThreadInclude,
        response: { 200: SdkThread },
      },
    },
    (request) => answer(request.caller, (tx) => getThreadView(tx, request.params.thread_id)),
  );

  api.patch(
    path,
    {
      config: running,
      schema: {
        ...named("updateThread", "Change a thread's metadata or ttl"),
        params,
        body: SdkThreadPatch,
        response: { 200: SdkThread, 204: NoContent },
      },
    },
    async (request, reply) => {
      const { caller, headers, body } = request;
      const change = (tx: Tx): Promise<ThreadView> => changeThread(tx, host, caller, request.params.thread_id, body);
      if (headers.prefer !== "return=minimal") return answer(caller, change);
      await asTenant(db, caller, change);
      return reply.code(204).send();
    },
  );

  api.delete(
    path,
    { config: running, schema: { ...named("deleteThread", "Delete a thread"), params, response: { 204: NoContent } } },
    async ({ caller, params: { thread_id } }, reply) => {
      await asTenant(db, caller, async (tx) => deleteThreads(tx, [(await lockThread(tx, thread_id)).thread_id]));
      return reply.code(204).send();
    },
  );

  api.get(
    `${path}/stream`,
    {
      config: reading,
      exposeHeadRoute: false,
      schema: {
        ...named("streamThread", "Stream all of a thread's runs"),
        params,
        querystring: ThreadStreamQuery,
        headers: RejoinHeaders,
        response: EventStream,
      },
    },
    async ({ params: { thread_id }, query, headers }, reply) =>
      streamThread(host, reply, thread_id, query.stream_mode ?? ["run_modes"], headers["last-event-id"]),
  );
}
