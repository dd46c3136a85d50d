import { z } from "zod";
import { defaultAssistantId } from "../../assistants/assistants.ts";
import { openSettings } from "../../assistants/settings.ts";
import type { Caller } from "../../auth/caller.ts";
import type { Search } from "../../db/search.ts";
import { asTenant, type Tx } from "../../db/transaction.ts";
import { type Api, forKeys } from "../../http/access.ts";
import type { Services } from "../../http/services.ts";
import { createCron, patchCron } from "../../schedules/crons.ts";
import { type Cron, deleteCron, searchCrons } from "../../schedules/sql.ts";
import { Id, NoContent, ThreadParams } from "../../schema/common.ts";
import { runCommand } from "../../threads/command.ts";
import { Count, named } from "./describe.ts";
import { pick, readSlice } from "./lists.ts";
import { CronFilter, CronPatch, CronSearch, NewCron, SdkCron } from "./schema/cron.ts";

const [reading, managing] = [forKeys("read", "manage"), forKeys("manage")];
const params = z.object({ cron_id: Id });
const response = { 200: SdkCron };

function findCrons(tx: Tx, filter: CronFilter): Search<Cron> {
  const key = filter.assistant_id;
  return searchCrons(tx, { ...filter, assistant_id: key && (Id.safeParse(key).data ?? defaultAssistantId(key)) });
}

export function cronRoutes(api: Api, host: Services): void {
  const { db } = host;

  function show(caller: Caller, { sealed_context, ...cron }: Cron): SdkCron {
    const settings = caller.scopes.includes("manage") && openSettings(host, { sealed_context });
    // A URL may hold a credential.
    const webhook = settings ? cron.payload.webhook : undefined;
    return { ...cron, payload: { ...cron.payload, webhook, ...settings, assistant_id: cron.assistant_id } };
  }
  const answer = async (caller: Caller, change: (tx: Tx) => Promise<Cron>): Promise<SdkCron> =>
    show(caller, await runCommand(host, caller, change));

  api.post(
    "/runs/crons",
    {
      config: managing,
      schema: { ...named("createCron", "Schedule runs, each on a new thread"), body: NewCron, response },
    },
    ({ caller, body }) => answer(caller, (tx) => createCron(tx, host, caller, undefined, body)),
  );

  api.post(
    "/threads/:thread_id/runs/crons",
    {
      config: managing,
      schema: {
        ...named("createThreadCron", "Schedule runs on a thread"),
        params: ThreadParams,
        body: NewCron,
        response,
      },
    },
    ({ caller, params: { thread_id }, body }) => answer(caller, (tx) => createCron(tx, host, caller, thread_id, body)),
  );

  api.post(
    "/runs/crons/search",
    {
      config: reading,
      schema: { ...named("searchCrons", "Find crons"), body: CronSearch, response: { 200: z.array(SdkCron) } },
    },
    async ({ caller, body }, reply) => {
      const crons = await asTenant(db, caller, (tx) => readSlice(reply, findCrons(tx, body), body));
      return crons.map((cron) => pick(show(caller, cron), body.select));
    },
  );

  api.post(
    "/runs/crons/count",
    { config: reading, schema: { ...named("countCrons", "Count crons"), body: CronFilter, response: Count } },
    ({ caller, body }) => asTenant(db, caller, (tx) => findCrons(tx, body).count()),
  );

  api.patch(
    "/runs/crons/:cron_id",
    { config: managing, schema: { ...named("updateCron", "Change a cron"), params, body: CronPatch, response } },
    ({ caller, params: { cron_id }, body }) => answer(caller, (tx) => patchCron(tx, host, caller, cron_id, body)),
  );

  api.delete(
    "/runs/crons/:cron_id",
    { config: managing, schema: { ...named("deleteCron", "Delete a cron"), params, response: { 204: NoContent } } },
    async ({ caller, params: { cron_id } }, reply) => {
      await runCommand(host, caller, (tx) => deleteCron(tx, cron_id));
      return reply.code(204).send();
    },
  );
}
