import { z } from "zod";
import { asTenant, type Transact } from "../db/transaction.ts";
import type { Api } from "../http/access.ts";
import { PreconditionHeaders, preconditionOf, withEtag } from "../http/preconditions.ts";
import type { Services } from "../http/services.ts";
import { SIDES, type Side } from "../http/sides.ts";
import { Name, NoContent, PageQuery, pageOf } from "../schema/common.ts";
import { isOperator } from "../tenants/operator-tenant.ts";
import { runCommand } from "../threads/command.ts";
import { completeSettings, describeApp, noSuchApp, saveApp } from "./apps.ts";
import { deleteApp, findAppRow, listAppRows } from "./apps-sql.ts";
import { revokeConnections } from "./revoke.ts";
import { NewOAuthApp, OAuthApp } from "./schema.ts";

const params = z.object({ name: Name });

function routesOf(side: Side, api: Api, services: Services): void {
  const { db, cipher } = services;
  const [config, url] = [side.config("manage"), `${side.prefix}/oauth-apps`];
  const named = (operationId: string, summary: string) => ({ ...side.named(operationId, "Accounts"), summary });

  api.put(
    `${url}/:name`,
    {
      config,
      schema: {
        ...named("putOAuthApp", "Store or replace an OAuth app, which specs name as ${oauth.NAME}"),
        description: "Users are asked to connect again where it has another client, or more scopes or hosts.",
        params,
        headers: PreconditionHeaders,
        body: NewOAuthApp,
        response: { 200: OAuthApp },
      },
    },
    async ({ caller, params: { name }, headers, body }, reply) => {
      const app = {
        name,
        settings: await completeSettings(services, body),
        keepsSecret: body.client_secret === undefined,
      };
      const row = await runCommand(services, caller, (tx) => saveApp(tx, cipher, app, preconditionOf(headers, "app")));
      return withEtag(reply, describeApp(services, row));
    },
  );

  api.get(
    url,
    {
      config,
      schema: {
        ...named("listOAuthApps", "List OAuth apps, without their secrets"),
        querystring: PageQuery,
        response: { 200: pageOf(OAuthApp) },
      },
    },
    async ({ caller, query }) => {
      const page = await asTenant(db, caller, (tx) => listAppRows(tx, query));
      return { ...page, data: page.data.map((row) => describeApp(services, row)) };
    },
  );

  api.get(
    `${url}/:name`,
    { config, schema: { ...named("getOAuthApp", "Get an OAuth app"), params, response: { 200: OAuthApp } } },
    async ({ caller, params: { name } }, reply) => {
      const row = await asTenant(db, caller, (tx) => findAppRow(tx, { app_key: name, of_operator: false }));
      if (!row) throw noSuchApp(name);
      return withEtag(reply, describeApp(services, row));
    },
  );

  api.delete(
    `${url}/:name`,
    {
      config,
      schema: {
        ...named("deleteOAuthApp", "Delete an OAuth app and its users' connections"),
        description:
          "Revokes their grants at the provider, as far as that can be done in about 30 seconds. Those that an " +
          "exported archive holds stay valid.",
        params,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params: { name } }, reply) => {
      const app = { app_key: name, of_operator: isOperator(caller) };
      const step: Transact = (work) => runCommand(services, caller, (tx) => work(tx));
      await revokeConnections(services, caller.tenantId, step, { app });
      if (!(await step((tx) => deleteApp(tx, name, app.of_operator)))) throw noSuchApp(name);
      return reply.code(204).send();
    },
  );
}

export function oauthAppRoutes(api: Api, services: Services): void {
  for (const side of SIDES) routesOf(side, api, services);
}
