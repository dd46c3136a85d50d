import { z } from "zod";
import {
  chooseVersion,
  createAssistant,
  findAssistants,
  getAssistant,
  listVersions,
  patchAssistant,
  removeAssistant,
} from "../../assistants/assistants.ts";
import { openSettings } from "../../assistants/settings.ts";
import type { Assistant } from "../../assistants/sql.ts";
import type { Caller } from "../../auth/caller.ts";
import { asTenant, type Tx } from "../../db/transaction.ts";
import { type Api, forKeys, forKeysAndTokens } from "../../http/access.ts";
import type { Services } from "../../http/services.ts";
import { NoContent } from "../../schema/common.ts";
import { runCommand } from "../../threads/command.ts";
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

export function assistantRoutes(api: Api, host: Services): void {
  const { db } = host;

  function show(caller: Caller, { sealed_context, ...assistant }: Assistant): SdkAssistant {
    if (!caller.scopes.includes("manage")) return { ...assistant, config: {}, context: {} };
    const given = sealed_context === null && host.operator.graphs.get(assistant.graph_id)?.defaultContext;
    if (given && Object.keys(given).length > 0)
      return { ...assistant, config: { configurable: given }, context: given };
    const { config = {}, context = {} } = openSettings(host, { sealed_context });
    return { ...assistant, config, context };
  }
  const change = async (caller: Caller, work: (tx: Tx) => Promise<Assistant>): Promise<SdkAssistant> =>
    show(caller, await runCommand(host, caller, work));

  api.post(
    "/assistants",
    {
      config: managing,
      schema: { ...named("createAssistant", "Create an assistant"), body: NewAssistant, response: one.response },
    },
    ({ caller, body }) => change(caller, (tx) => createAssistant(tx, host, caller, body)),
  );

  api.post(
    "/assistants/search",
    {
      config: reading,
      schema: { ...named("searchAssistants", "Find assistants"), body: AssistantSearch, response: many },
    },
    ({ caller, body }, reply) =>
      asTenant(db, caller, async (tx) => {
        const search = await findAssistants(tx, host, caller, body);
        return (await readSlice(reply, search, body)).map((found) => pick(show(caller, found), body.select));
      }),
  );

  api.post(
    "/assistants/count",
    {
      config: reading,
      schema: { ...named("countAssistants", "Count assistants"), body: AssistantFilter, response: Count },
    },
    ({ caller, body }) => asTenant(db, caller, async (tx) => (await findAssistants(tx, host, caller, body)).count()),
  );

  api.get(
    path,
    { config: reading, schema: { ...named("getAssistant", "Get an assistant"), ...one } },
    async ({ caller, params }) =>
      show(caller, await asTenant(db, caller, (tx) => getAssistant(tx, host, caller, params.assistant_id))),
  );

  api.patch(
    path,
    { config: managing, schema: { ...named("updateAssistant", "Add a version"), ...one, body: AssistantPatch } },
    ({ caller, params, body }) => change(caller, (tx) => patchAssistant(tx, host, caller, params.assistant_id, body)),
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
      await removeAssistant(host, caller, params.assistant_id, query.delete_threads);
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
        const versions = await listVersions(tx, await getAssistant(tx, host, caller, params.assistant_id), body);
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
      change(caller, (tx) => chooseVersion(tx, host, caller, params.assistant_id, version)),
  );
}
