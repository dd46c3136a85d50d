import { z } from "zod";
import {
  createAssistant,
  getAssistant,
  listDefaultAssistants,
  lockOwnAssistant,
  openSettings,
  patchAssistant,
} from "../../assistants/assistants.ts";
import {
  type Assistant,
  deleteAssistant,
  listAssistantVersions,
  searchAssistants,
  setAssistantVersion,
} from "../../assistants/sql.ts";
import { type Caller, requireScope } from "../../auth/caller.ts";
import { asTenant, type Tx } from "../../db/transaction.ts";
import { Problem } from "../../errors.ts";
import { type Api, forKeys, forKeysAndTokens } from "../../http/access.ts";
import type { Services } from "../../http/services.ts";
import { NoContent } from "../../schema/common.ts";
import { deleteThreads } from "../../threads/delete-threads.ts";
import { searchThreads } from "../../threads/thread-views-sql.ts";
import { Count, named } from "./describe.ts";
import { pick, readSlice } from "./lists.ts";
import {
  AssistantFilter,
  AssistantParams,
  AssistantPatch,
  AssistantSearch,
  NewAssistant,
  SdkAssistant,
  VersionSearch,
} from "./schema/assistant.ts";

const [reading, managing] = [forKeysAndTokens("read"), forKeys("manage")];
const path = "/assistants/:assistant_id";
const one = { params: AssistantParams, response: { 200: SdkAssistant } };
const many = { 200: z.array(SdkAssistant) };
const OLDEST = { limit: 100, offset: 0, sort_by: "created_at", sort_order: "asc" } as const;

export function assistantRoutes(api: Api, host: Services): void {
  const { db } = host;

  function show(caller: Caller, { sealed_context, ...assistant }: Assistant): SdkAssistant {
    const { config = {}, context = {} } = caller.scopes.includes("manage")
      ? openSettings(host, { sealed_context })
      : {};
    return { ...assistant, config, context };
  }
  const answer = async (caller: Caller, work: (tx: Tx) => Promise<Assistant>): Promise<SdkAssistant> =>
    show(caller, await asTenant(db, caller, work));

  api.post(
    "/assistants",
    {
      config: managing,
      schema: { ...named("createAssistant", "Create an assistant"), body: NewAssistant, response: one.response },
    },
    ({ caller, body }) => answer(caller, (tx) => createAssistant(tx, host, caller, body)),
  );

  api.post(
    "/assistants/search",
    {
      config: reading,
      schema: { ...named("searchAssistants", "Find assistants"), body: AssistantSearch, response: many },
    },
    ({ caller, body }, reply) =>
      asTenant(db, caller, async (tx) => {
        const search = searchAssistants(tx, await listDefaultAssistants(tx, host, caller), body);
        return (await readSlice(reply, search, body)).map((found) => pick(show(caller, found), body.select));
      }),
  );

  api.post(
    "/assistants/count",
    {
      config: reading,
      schema: { ...named("countAssistants", "Count assistants"), body: AssistantFilter, response: Count },
    },
    ({ caller, body }) =>
      asTenant(db, caller, async (tx) =>
        searchAssistants(tx, await listDefaultAssistants(tx, host, caller), body).count(),
      ),
  );

  api.get(
    path,
    { config: reading, schema: { ...named("getAssistant", "Get an assistant"), ...one } },
    ({ caller, params }) => answer(caller, (tx) => getAssistant(tx, host, caller, params.assistant_id)),
  );

  api.patch(
    path,
    { config: managing, schema: { ...named("updateAssistant", "Add a version"), ...one, body: AssistantPatch } },
    ({ caller, params, body }) => answer(caller, (tx) => patchAssistant(tx, host, caller, params.assistant_id, body)),
  );

  api.delete(
    path,
    {
      config: managing,
      schema: {
        ...named("deleteAssistant", "Delete an assistant and its crons"),
        params: AssistantParams,
        querystring: z.object({ delete_threads: z.stringbool().default(false) }),
        response: { 204: NoContent },
      },
    },
    async ({ caller, params, query }, reply) => {
      if (query.delete_threads) requireScope(caller, ["run"], "delete_threads");
      // The threads go first and a few at a time, so a request that breaks off can be repeated.
      for (let more = true; more; ) {
        more = await asTenant(db, caller, async (tx) => {
          const { assistant_id: assistantId } = await lockOwnAssistant(tx, host, caller, params.assistant_id);
          const search = searchThreads(tx, { assistantId, agents: [], metadata: {} });
          const ids = query.delete_threads ? (await search.slice(OLDEST)).map(({ thread_id }) => thread_id) : [];
          await (ids.length > 0 ? deleteThreads(tx, ids) : deleteAssistant(tx, assistantId));
          return ids.length > 0;
        });
      }
      return reply.code(204).send();
    },
  );

  api.post(
    `${path}/versions`,
    {
      config: reading,
      schema: {
        ...named("listAssistantVersions", "List an assistant's versions, newest first"),
        params: AssistantParams,
        body: VersionSearch,
        response: many,
      },
    },
    ({ caller, params, body }) =>
      asTenant(db, caller, async (tx) => {
        const assistant = await getAssistant(tx, host, caller, params.assistant_id);
        const versions = assistant.sealed_context
          ? await listAssistantVersions(tx, assistant.assistant_id, body)
          : await searchAssistants(tx, [assistant], { ...body, ids: [assistant.assistant_id] }).slice({
              ...OLDEST,
              ...body,
            });
        return versions.map((version) => show(caller, version));
      }),
  );

  api.post(
    `${path}/latest`,
    {
      config: managing,
      schema: {
        ...named("setAssistantVersion", "Choose the version that runs use"),
        ...one,
        body: z.strictObject({ version: z.int32().min(1) }),
      },
    },
    ({ caller, params, body: { version } }) =>
      answer(caller, async (tx) => {
        const { assistant_id: id } = await lockOwnAssistant(tx, host, caller, params.assistant_id);
        if (await setAssistantVersion(tx, id, version)) return getAssistant(tx, host, caller, id);
        throw new Problem("not_found", `The assistant has no version ${version}.`);
      }),
  );
}
