import { z } from "zod";
import { asTenant } from "../db/transaction.ts";
import { type Api, forKeys } from "../http/access.ts";
import { PreconditionHeaders, preconditionOf } from "../http/preconditions.ts";
import type { Services } from "../http/services.ts";
import { Name, NoContent, PageQuery, pageOf } from "../schema/common.ts";
import { runCommand } from "../threads/command.ts";
import { NewSecret, Secret } from "./schema.ts";
import { deleteSecret, listSecrets, putSecret } from "./sql.ts";

const tags = ["Secrets"];
const config = forKeys("manage");
const params = z.object({ name: Name });

export function secretRoutes(api: Api, services: Services): void {
  const { db, cipher } = services;

  api.put(
    "/secrets/:name",
    {
      config,
      schema: {
        summary: "Store or replace a secret",
        description: "No route returns the value again.",
        operationId: "putSecret",
        tags,
        params,
        headers: PreconditionHeaders,
        body: NewSecret,
        response: { 200: Secret },
      },
    },
    ({ caller, params: { name }, headers, body: { value, allowed_hosts } }) =>
      runCommand(services, caller, (tx) =>
        putSecret(
          tx,
          { name, sealed_value: cipher.seal("secret", value), allowed_hosts },
          preconditionOf(headers, "secret"),
        ),
      ),
  );

  api.get(
    "/secrets",
    {
      config,
      schema: {
        summary: "List secrets, without their values",
        operationId: "listSecrets",
        tags,
        querystring: PageQuery,
        response: { 200: pageOf(Secret) },
      },
    },
    ({ caller, query }) => asTenant(db, caller, (tx) => listSecrets(tx, query)),
  );

  api.delete(
    "/secrets/:name",
    {
      config,
      schema: { summary: "Delete a secret", operationId: "deleteSecret", tags, params, response: { 204: NoContent } },
    },
    async ({ caller, params: { name } }, reply) => {
      await runCommand(services, caller, (tx) => deleteSecret(tx, name));
      return reply.code(204).send();
    },
  );
}
