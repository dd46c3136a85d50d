import { type ReactNode, useState } from "react";
import type { Limits, Tenant, TenantPatch } from "../../client/index.ts";
import { splitList } from "../format.ts";
import { Field, Form, textIn } from "../parts/form.tsx";
import { useClient } from "../session.ts";

type Limit = Exclude<keyof Limits, "per_user">;

const LABELS: Record<Limit, string> = {
  monthly_tokens: "Tokens a month",
  max_concurrent_runs: "Runs at once",
  requests_per_minute: "Requests a minute",
  max_queued_runs: "Queued runs",
  storage_bytes: "Storage, in GiB",
  event_retention_days: "Days that events are kept",
  thread_retention_days: "Days that idle threads are kept",
};
const GIB = 2 ** 30;
const LIMITS = Object.keys(LABELS) as Limit[];
const PER_USER = ["monthly_tokens", "max_concurrent_runs", "requests_per_minute", "storage_bytes"] as const;

export const numberIn = (fields: FormData, name: string): number | null =>
  textIn(fields, name) === "" ? null : Number(textIn(fields, name));

export function OperatorKeysField({ checked }: { checked?: boolean }): ReactNode {
  const hint = "Otherwise its agents need provider keys of their own, as secrets.";
  return (
    <Field
      type="checkbox"
      name="use_operator_keys"
      label="May spend the operator's provider keys"
      hint={hint}
      defaultChecked={checked}
    />
  );
}

function LimitField({ limit, value, perUser }: { limit: Limit; value: number | null; perUser?: boolean }): ReactNode {
  const mayBeNone = perUser || limit === "monthly_tokens" || limit === "thread_retention_days";
  return (
    <Field
      type="number"
      min={0}
      step={/days|bytes/.test(limit) ? "any" : 1}
      label={LABELS[limit]}
      name={perUser ? `per_user.${limit}` : limit}
      required={!mayBeNone}
      placeholder={mayBeNone ? "No limit" : undefined}
      defaultValue={value === null ? "" : value / (limit === "storage_bytes" ? GIB : 1)}
    />
  );
}

export function TenantSettings({ tenant }: { tenant: Tenant }): ReactNode {
  const { admin } = useClient();
  const { limits, operator_allow } = tenant;
  const [isRestricted, setRestricted] = useState(operator_allow !== null);
  function save(fields: FormData): Promise<unknown> {
    const limitIn = (name: string): number | null => {
      const value = numberIn(fields, name);
      return value !== null && name.endsWith("storage_bytes") ? Math.round(value * GIB) : value;
    };
    const read = (names: readonly string[], prefix = ""): object =>
      Object.fromEntries(names.map((name) => [name, limitIn(prefix + name)]));
    const patch: TenantPatch = {
      name: textIn(fields, "name"),
      limits: {
        ...read(LIMITS),
        per_user: read(PER_USER, "per_user."),
      },
      use_operator_keys: fields.has("use_operator_keys"),
      allowed_origins: splitList(textIn(fields, "allowed_origins")),
      operator_allow: isRestricted ? splitList(textIn(fields, "operator_allow")) : null,
    };
    return admin.tenants.update(tenant.tenant_id, patch, { ifMatch: tenant.etag });
  }
  return (
    <Form submit="Save" done="Saved." onSubmit={save}>
      <fieldset className="card">
        <legend>For the whole tenant</legend>
        <div className="grid">
          {LIMITS.map((limit) => (
            <LimitField key={limit} limit={limit} value={limits[limit]} />
          ))}
        </div>
      </fieldset>
      <fieldset className="card">
        <legend>For each end user</legend>
        <div className="grid">
          {PER_USER.map((limit) => (
            <LimitField key={limit} limit={limit} value={limits.per_user[limit]} perUser />
          ))}
        </div>
      </fieldset>
      <fieldset className="card stack">
        <legend>Settings</legend>
        <Field label="Name" name="name" required defaultValue={tenant.name} />
        <Field
          label="Allowed origins"
          name="allowed_origins"
          defaultValue={tenant.allowed_origins.join(", ")}
          placeholder="https://app.example.com"
          hint="Pages on other origins that may call the API."
        />
        <OperatorKeysField checked={tenant.use_operator_keys} />
        <Field
          type="checkbox"
          label="May use only some of the operator's tools, subagents, middleware, MCP servers and agents"
          checked={isRestricted}
          onChange={({ target }) => setRestricted(target.checked)}
        />
        {isRestricted && (
          <Field
            label="Those that it may use"
            name="operator_allow"
            defaultValue={operator_allow?.join(", ")}
            hint="Names, with commas between."
          />
        )}
      </fieldset>
    </Form>
  );
}
