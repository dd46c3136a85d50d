import { z } from "zod";
import { Id, JsonObject, Label, PageQuery, Timestamp, VariableName, VariableValue } from "../schema/common.ts";
import { Limits } from "../usage/limits-schema.ts";
import { OPERATOR_TENANT_ID } from "./operator-tenant.ts";

/** The same fields, all optional and without their defaults, so that one left out keeps its present value. */
function withoutDefaults(shape: Record<string, z.ZodDefault>): Record<string, z.ZodOptional> {
  return Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, z.optional(field.unwrap())]));
}

const { per_user, ...tenantLimits } = Limits.shape;

type LimitsPatch = Partial<Omit<Limits, "per_user">> & { per_user?: Partial<Limits["per_user"]> };
const LimitsPatch = z.strictObject({
  ...withoutDefaults(tenantLimits),
  per_user: z.strictObject(withoutDefaults(per_user.unwrap().shape)).optional(),
}) as z.ZodType<LimitsPatch>;

export function mergeLimits(limits: Limits, patch: LimitsPatch = {}): Limits {
  return { ...limits, ...patch, per_user: { ...limits.per_user, ...patch.per_user } };
}

/** Kept as browsers send it: in lower case, and without a default port or a final slash. */
const Origin = z
  .string()
  .max(300)
  .refine(
    (text) => text === "*" || (/^[a-z][a-z\d+.-]*:\/\/[^/?#@*\\\s\p{C}]+\/?$/iu.test(text) && URL.canParse(text)),
    "must be an origin such as https://app.example.com, without a path, or *",
  )
  .overwrite((text) => (URL.canParse(text) ? `${new URL(text).protocol}//${new URL(text).host}` : text));

const Origins = z.array(Origin).max(100).describe("The web origins that may call the API with its credentials.");
const OperatorAllow = z
  .array(Label)
  .max(1000)
  .nullable()
  .describe(
    "The operator's tools, subagents, middleware, MCP servers, OAuth apps and agents that it may use. Null allows all.",
  );

const ExternalId = Label.nullable().describe("The operator's own id for the tenant. No two tenants have the same.");

/** JSON text escapes a NUL and a lone surrogate, and `jsonb` refuses those escapes. */
const Metadata = JsonObject.refine(
  (metadata) => !/\\u(0000|d[89a-f])/.test(JSON.stringify(metadata).replaceAll("\\\\", "")),
  "must not contain NUL or a lone surrogate",
);

const Variables = z.record(VariableName, VariableValue).describe("The values of `${var.NAME}` in specs.");
export type Variables = z.infer<typeof Variables>;

export const TenantQuery = PageQuery.extend({ external_id: Label.optional() });
export type TenantQuery = z.infer<typeof TenantQuery>;

export const ErasureQuery = z.object({
  keep_grants: z
    .stringbool()
    .optional()
    .describe(
      "`true` revokes no OAuth grant, and `false` all. By default, those that an exported archive holds stay valid.",
    ),
});

export const Tenant = z
  .object({
    tenant_id: z.string(),
    name: z.string(),
    external_id: z.string().nullable(),
    metadata: JsonObject,
    variables: Variables,
    limits: Limits,
    use_operator_keys: z.boolean(),
    suspended: z.boolean(),
    allowed_origins: z.array(z.string()),
    operator_allow: z.array(z.string()).nullable(),
    created_at: Timestamp,
    etag: z.string().describe("For `If-Match`. It changes with any setting."),
  })
  .meta({ id: "Tenant" });
export type Tenant = z.infer<typeof Tenant>;

export const TenantWithKey = Tenant.extend({
  key_id: z.string(),
  api_key: z.string().describe("Has every scope, and is shown only here."),
});
export type TenantWithKey = z.infer<typeof TenantWithKey>;

export const ImportedTenant = TenantWithKey.extend({
  notice: z.string().optional().describe("What the import changed, such as suspending it, and why."),
});
export type ImportedTenant = z.infer<typeof ImportedTenant>;

export const NewTenant = z.strictObject({
  name: Label,
  external_id: ExternalId.default(null),
  metadata: Metadata.default({}).describe("The operator's notes, which no route shows to the tenant."),
  variables: Variables.default({}),
  limits: Limits.prefault({}),
  use_operator_keys: z.boolean().default(false).describe("Whether its runs may spend the operator's provider keys."),
  allowed_origins: Origins.default([]),
  operator_allow: OperatorAllow.default(null),
});
export type NewTenant = z.infer<typeof NewTenant>;

export const TenantPatch = z
  .strictObject({
    name: Label,
    external_id: ExternalId,
    metadata: Metadata.describe("Merged key by key. Null removes a key."),
    variables: z.record(VariableName, VariableValue.nullable()).describe("Merged key by key. Null removes a key."),
    limits: LimitsPatch.describe("Merged limit by limit, within `per_user` too."),
    use_operator_keys: z.boolean(),
    suspended: z.boolean().describe("Refuses its credentials and holds its runs until it is false again."),
    allowed_origins: Origins,
    operator_allow: OperatorAllow,
  })
  .partial();
export type TenantPatch = z.infer<typeof TenantPatch>;

export const TenantParams = z.object({
  tenant_id: Id.refine((id) => id !== OPERATOR_TENANT_ID, "is not a tenant's id"),
});

export const Reencryption = z.object({
  key_id: z.string().describe("The id of the first key of DEEPHOST_SECRET_KEY."),
  reencrypted: z.int(),
  remaining: z.record(z.string(), z.int()).describe("How many values are still under each other key, by its id."),
});
export type Reencryption = z.infer<typeof Reencryption>;
