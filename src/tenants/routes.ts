import { Scope } from "../auth/caller.ts";
import { createKey } from "../auth/keys-sql.ts";
import { CreatedKey, NewKey } from "../auth/schema.ts";
import { asSystem, asTenant } from "../db/transaction.ts";
import type { Api } from "../http/access.ts";
import { IdempotencyHeaders } from "../http/idempotency.ts";
import { PreconditionHeaders, preconditionOf, withEtag } from "../http/preconditions.ts";
import type { Services } from "../http/services.ts";
import { eraseTenant } from "../lifecycle/erase.ts";
import { NoContent, pageOf } from "../schema/common.ts";
import { reencrypt } from "../secrets/reencrypt.ts";
import { changeTenant } from "./change-tenant.ts";
import { createTenant } from "./create-tenant.ts";
import { OPERATOR_TENANT_ID } from "./operator-tenant.ts";
import {
  ErasureQuery,
  NewTenant,
  Reencryption,
  Tenant,
  TenantParams,
  TenantPatch,
  TenantQuery,
  TenantWithKey,
} from "./schema.ts";
import { getTenant } from "./sql.ts";
import { listTenants } from "./system-sql.ts";

const tags = ["Admin"];
const config = { access: "admin" } as const;
const params = TenantParams;

export function adminRoutes(api: Api, services: Services): void {
  const { db, cipher } = services;

  api.post(
    "/admin/tenants",
    {
      config,
      schema: {
        summary: "Create a tenant with its first key",
        description: "A repeated `Idempotency-Key` gives the same tenant, with one more key.",
        operationId: "createTenant",
        tags,
        headers: IdempotencyHeaders,
        body: NewTenant,
        response: { 201: TenantWithKey },
      },
    },
    async ({ body, headers }, reply) =>
      reply.code(201).send(withEtag(reply, await createTenant(db, body, headers["idempotency-key"]))),
  );

  api.get(
    "/admin/tenants",
    {
      config,
      schema: {
        summary: "List tenants",
        operationId: "listTenants",
        tags,
        querystring: TenantQuery,
        response: { 200: pageOf(Tenant) },
      },
    },
    ({ query }) => asSystem(db, (tx) => listTenants(tx, query)),
  );

  api.get(
    "/admin/tenants/:tenant_id",
    { config, schema: { summary: "Read a tenant", operationId: "getTenant", tags, params, response: { 200: Tenant } } },
    async ({ params }, reply) => withEtag(reply, await asTenant(db, { tenantId: params.tenant_id }, getTenant)),
  );

  api.patch(
    "/admin/tenants/:tenant_id",
    {
      config,
      schema: {
        summary: "Change or suspend a tenant",
        operationId: "updateTenant",
        tags,
        params,
        headers: PreconditionHeaders,
        body: TenantPatch,
        response: { 200: Tenant },
      },
    },
    async ({ params, headers, body }, reply) =>
      withEtag(reply, await changeTenant(db, params.tenant_id, body, preconditionOf(headers, "tenant"))),
  );

  api.delete(
    "/admin/tenants/:tenant_id",
    {
      config,
      schema: {
        summary: "Erase a tenant",
        description:
          "Stops its runs, closes its sockets, revokes its users' OAuth grants as far as that can be done in about 30 " +
          "seconds, and erases every row. If it breaks off, repeat it.",
        operationId: "eraseTenant",
        tags,
        params,
        querystring: ErasureQuery,
        headers: PreconditionHeaders,
        response: { 204: NoContent },
      },
    },
    async ({ params, query, headers }, reply) => {
      await eraseTenant(services, params.tenant_id, preconditionOf(headers, "tenant"), query.keep_grants);
      return reply.code(204).send();
    },
  );

  api.post(
    "/admin/tenants/:tenant_id/keys",
    {
      config,
      schema: {
        summary: "Give a tenant a new key",
        description: "For a tenant that has lost its key. Its other keys stay valid until it deletes them.",
        operationId: "createTenantKey",
        tags,
        params,
        body: NewKey.extend({
          name: NewKey.shape.name.default("replacement key"),
          scopes: NewKey.shape.scopes.default(Scope.options),
        }),
        response: { 201: CreatedKey },
      },
    },
    async ({ params, body }, reply) => {
      const key = await asTenant(db, { tenantId: params.tenant_id }, async (tx) => {
        await getTenant(tx);
        return createKey(tx, body);
      });
      return reply.code(201).send(key);
    },
  );

  api.post(
    "/admin/reencrypt",
    {
      config,
      schema: {
        summary: "Encrypt everything with the first key of DEEPHOST_SECRET_KEY",
        description: "Safe to repeat. No row needs the other keys once `remaining` is empty.",
        operationId: "reencrypt",
        tags,
        response: { 200: Reencryption },
      },
    },
    async () => {
      const outcome = await reencrypt(db, cipher);
      // It works across tenants, so its audit entry needs a transaction of its own.
      return asTenant(db, { tenantId: OPERATOR_TENANT_ID }, async () => outcome);
    },
  );
}
