import { oauthAppRoutes } from "./account-routes.ts";
import { agentRoutes } from "./agent-routes.ts";
import { evalRoutes } from "./eval-routes.ts";
import { operatorFileRoutes } from "./file-routes.ts";
import { AS_CSV, type Listing, listing } from "./listing.ts";
import { createOnce, type Once } from "./once.ts";
import { guardedBy, type Precondition } from "./precondition.ts";
import { type StreamControl, streamJson } from "./stream.ts";
import { route, type Transport } from "./transport.ts";
import type * as Wire from "./types.ts";
import { webhookRoutes } from "./webhook-routes.ts";

export interface Archive {
  /** The archive's bytes. The stream ends with an error if the download is cut off. */
  content: ReadableStream<Uint8Array>;
  /** Unknown behind a proxy that compresses. */
  bytes: number | undefined;
}

export function adminRoutes(transport: Transport) {
  const { send } = transport;
  return {
    /** Names the operator's lists that have changed: `agents`, `secrets`, `oauth_apps`, `identity_providers` and `tenants`. */
    changes: (options: StreamControl = {}): AsyncGenerator<Wire.Changes, void> =>
      streamJson(transport, "/admin/changes", {}, options),

    tenants: {
      /** A repeated request gives the same tenant, with one more key. */
      create: (tenant: Wire.NewTenant, once?: Once): Promise<Wire.TenantWithKey> =>
        createOnce(transport, "/admin/tenants", tenant, once),
      list: (query?: Wire.Paging & { external_id?: string }): Listing<Wire.Tenant> =>
        listing(transport, "/admin/tenants", query),
      get: (tenantId: string): Promise<Wire.Tenant> => send({ method: "GET", path: route`/admin/tenants/${tenantId}` }),
      update: (
        tenantId: string,
        patch: Wire.TenantPatch,
        { ifMatch }: Pick<Precondition, "ifMatch"> = {},
      ): Promise<Wire.Tenant> =>
        send({
          method: "PATCH",
          path: route`/admin/tenants/${tenantId}`,
          json: patch,
          headers: { "if-match": ifMatch },
        }),
      delete: (
        tenantId: string,
        { ifMatch, keepGrants }: Pick<Precondition, "ifMatch"> & { keepGrants?: boolean } = {},
      ): Promise<void> =>
        send({
          method: "DELETE",
          path: route`/admin/tenants/${tenantId}`,
          query: { keep_grants: keepGrants },
          headers: { "if-match": ifMatch },
          timeoutMs: 0,
        }),
      /** For a tenant that has lost its key. By default it has every scope. */
      createKey: (tenantId: string, key: Partial<Wire.NewKey> = {}): Promise<Wire.CreatedKey> =>
        send({ method: "POST", path: route`/admin/tenants/${tenantId}/keys`, json: key }),
      export: (tenantId: string): Promise<Archive> =>
        send({
          method: "GET",
          path: route`/admin/tenants/${tenantId}/export`,
          timeoutMs: 0,
          read: ({ body, headers }) => ({
            content: body as Archive["content"],
            bytes: headers.has("content-encoding") ? undefined : Number(headers.get("content-length")) || undefined,
          }),
        }),
      /** Makes a new tenant. In a browser, pass a `File`. */
      import: (archive: Blob | ReadableStream<Uint8Array>): Promise<Wire.ImportedTenant> =>
        send({
          method: "POST",
          path: "/admin/tenants/import",
          headers: { "content-type": "application/x-ndjson" },
          body: archive,
          timeoutMs: 0,
          retries: 0,
        }),
    },

    ...agentRoutes(transport, "/admin"),
    ...evalRoutes(transport, "/admin"),

    /** The files of mounts with the scope `operator`. */
    files: operatorFileRoutes(transport),

    /** For shared agents, and for tenants that have no app of the name. */
    oauthApps: oauthAppRoutes(transport, "/admin"),

    /** Logins whose JWTs work as tokens. */
    identityProviders: {
      put: (
        name: string,
        provider: Wire.NewIdentityProvider,
        precondition?: Precondition,
      ): Promise<Wire.IdentityProvider> =>
        send({
          method: "PUT",
          path: route`/admin/identity-providers/${name}`,
          json: provider,
          ...guardedBy(precondition),
        }),
      get: (name: string): Promise<Wire.IdentityProvider> =>
        send({ method: "GET", path: route`/admin/identity-providers/${name}` }),
      list: (paging?: Wire.Paging): Listing<Wire.IdentityProvider> =>
        listing(transport, "/admin/identity-providers", paging),
      delete: (name: string): Promise<void> =>
        send({ method: "DELETE", path: route`/admin/identity-providers/${name}` }),
    },

    runs: {
      /** Of all tenants, newest first. */
      search: (query?: Wire.AdminRunQuery): Listing<Wire.TenantRun> => listing(transport, "/admin/runs", query),
      stats: (query?: Wire.AdminRunStatsQuery): Listing<Wire.TenantRunStats> =>
        listing(transport, "/admin/runs/stats", query),
    },

    usage: {
      /** One row for each tenant, or with `group_by` one for each of its groups. */
      list: (query?: Wire.AdminUsageQuery): Listing<Wire.TenantUsageRow> => listing(transport, "/admin/usage", query),
      /** All rows as a spreadsheet. */
      csv: (query?: Wire.AdminUsageQuery): Promise<string> =>
        send({ method: "GET", path: "/admin/usage", query, ...AS_CSV }),
    },

    /** The operator's own prices, which are laid over the catalogue's. */
    prices: {
      get: (): Promise<Wire.Prices> => send({ method: "GET", path: "/admin/prices" }),
      /** Replaces all of them. */
      put: (prices: Wire.Prices): Promise<Wire.Prices> => send({ method: "PUT", path: "/admin/prices", json: prices }),
    },

    audit: {
      /** Of all tenants and of the operator, newest first. */
      list: (query?: Wire.AdminAuditQuery): Listing<Wire.TenantAuditEntry> => listing(transport, "/admin/audit", query),
    },

    /** These receive every tenant's events. */
    webhooks: webhookRoutes(transport, "/admin/webhooks"),

    /** Encrypts everything with the first secret key. Repeat it until `remaining` is empty. */
    reencrypt: (): Promise<Wire.Reencryption> => send({ method: "POST", path: "/admin/reencrypt", timeoutMs: 0 }),
  };
}
