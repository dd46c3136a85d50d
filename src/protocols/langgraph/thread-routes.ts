import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { getHistoryBytes } from "../../agent/checkpoints/sql.ts";
import type { Caller } from "../../auth/caller.ts";
import { MAX_LOAD_BYTES } from "../../concurrency/memory.ts";
import { batch } from "../../db/batch.ts";
import { asTenant, type Tx } from "../../db/transaction.ts";
import { type Api, forKeysAndTokens } from "../../http/access.ts";
import { IdempotencyHeaders, originOf } from "../../http/idempotency.ts";
import type { Streaming } from "../../http/stream.ts";
import { NoContent, ThreadParams } from "../../schema/common.ts";
import { type Change, runCommand } from "../../threads/command.ts";
import { copyThread } from "../../threads/copy.ts";
import { deleteThread, pruneThreads } from "../../threads/delete-threads.ts";
import { forgetResume } from "../../threads/idempotency.ts";
import { getThreadView } from "../../threads/thread-views-sql.ts";
import { Count, EventStream, named } from "./describe.ts";
import { readSlice } from "./lists.ts";
import { RejoinHeaders, ThreadStreamQuery } from "./schema/run.ts";
import {
  NewSdkThread,
  Prune,
  SdkThread,
  SdkThreadPatch,
  ThreadFilter,
  ThreadInclude,
  ThreadSearch,
} from "./schema/thread.ts";
import { streamThread } from "./streams.ts";
import { changeThread, findThreads, openThread } from "./thread-requests.ts";
import { toSdkThread, toSdkThreads } from "./thread-view.ts";

const [reading, running] = [forKeysAndTokens("read"), forKeysAndTokens("run")];
const path = "/threads/:thread_id";
const params = ThreadParams;

export function threadRoutes(api: Api, host: Streaming): void {
  const { db } = host;
  const show = async (tx: Tx, caller: Caller, threadId: string): ReturnType<typeof toSdkThread> =>
    toSdkThread({ tx, host, caller }, await getThreadView(tx, threadId));
  /** A copy is made inside Postgres, so one that is too large to load is still made, and comes without its values. */
  const showNew = async (tx: Tx, caller: Caller, threadId: string): ReturnType<typeof toSdkThread> => {
    const [thread, bytes] = await batch([() => getThreadView(tx, threadId), () => getHistoryBytes(tx, threadId)]);
    return toSdkThread({ tx, host, caller }, thread, { state: bytes <= MAX_LOAD_BYTES });
  };
  /** Answers with the thread whose id `create` returns. */
  const answerWithNew = (request: FastifyRequest, create: Change<string>): Promise<SdkThread> =>
    runCommand(host, request.caller, {
      ...originOf(request),
      create: async (tx, caller) => showNew(tx, caller, await create(tx, caller)),
      reload: (tx, { thread_id }) => showNew(tx, request.caller, thread_id),
    });
  const making = { headers: IdempotencyHeaders, response: { 200: SdkThread } };

  api.post(
    "/threads",
    { config: running, schema: { ...named("createThread", "Create a thread"), ...making, body: NewSdkThread } },
    (request) => answerWithNew(request, (tx, caller) => openThread(tx, host, caller, request.body)),
  );

  api.post(
    `${path}/copy`,
    { config: running, schema: { ...named("copyThread", "Copy a thread's history and files"), ...making, params } },
    (request) => answerWithNew(request, (tx, caller) => copyThread(tx, caller, request.params.thread_id)),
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
      if (paused.length > 0) await forgetResume(db, caller, ...paused);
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
      pruned_count: await runCommand(host, caller, (tx) => pruneThreads(tx, body.thread_ids, body.strategy)),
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
    ({ caller, params: { thread_id } }) => asTenant(db, caller, (tx) => show(tx, caller, thread_id)),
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
    async ({ caller, params: { thread_id }, headers, body }, reply) => {
      const thread = await runCommand(host, caller, async (tx) => {
        await changeThread(tx, host, caller, thread_id, body);
        return headers.prefer === "return=minimal" ? undefined : show(tx, caller, thread_id);
      });
      return thread ?? reply.code(204).send();
    },
  );

  api.delete(
    path,
    { config: running, schema: { ...named("deleteThread", "Delete a thread"), params, response: { 204: NoContent } } },
    async ({ caller, params: { thread_id } }, reply) => {
      await runCommand(host, caller, (tx) => deleteThread(tx, thread_id));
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
