import { useQueryClient } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import type { Limits, Tenant, TenantPatch } from "../../client/index.ts";
import { splitList } from "../format.ts";
import { changedFields, mergeFields } from "../merge.ts";
import { Failure } from "../parts/feedback.tsx";
import { Field } from "../parts/form.tsx";
import { useClient } from "../session.ts";
import { SaveRow, useEditor, type Version } from "../versioned.tsx";
import { TenantVariables, variableFields, variablesIn } from "./tenant-variables.tsx";

type Limit = Exclude<keyof Limits, "per_user">;

const LIMITS: Record<Limit, string> = {
  monthly_tokens: "Tokens a month",
  monthly_usd: "Dollars a month",
  max_concurrent_runs: "Runs at once",
  requests_per_minute: "Requests a minute",
  max_queued_runs: "Queued runs",
  storage_bytes: "Storage, in GiB",
  event_retention_days: "Days that events are kept",
  thread_retention_days: "Days that idle threads are kept",
  audit_retention_days: "Days that audit entries are kept",
};
const PER_USER = [
  "monthly_tokens",
  "monthly_usd",
  "max_concurrent_runs",
  "requests_per_minute",
  "storage_bytes",
] as const;
const SETTINGS = {
  name: "Name",
  external_id: "Your own id",
  allowed_origins: "Allowed origins",
  use_operator_keys: "May spend the operator's provider keys",
  restricted: "May use only some of the operator's tools, subagents, middleware, MCP servers and agents",
  operator_allow: "Those that it may use",
};
const LABELS: Record<string, string> = {
  ...LIMITS,
  ...Object.fromEntries(PER_USER.map((limit) => [`per_user.${limit}`, `${LIMITS[limit]}, for each user`])),
  ...SETTINGS,
};
const unitOf = (limit: string): number => (limit === "storage_bytes" ? 2 ** 30 : 1);

/** What the form's fields hold, by the names in `LABELS`, and the variables. */
type Values = Record<string, string | boolean | null>;

function versionOf({ etag, name, limits: { per_user, ...limits }, ...tenant }: Tenant): Version<Values> {
  const texts = (numbers: Record<string, number | null>, prefix = ""): Values =>
    Object.fromEntries(
      Object.entries(numbers).map(([limit, n]) => [prefix + limit, n === null ? "" : String(n / unitOf(limit))]),
    );
  const settings = {
    name,
    external_id: tenant.external_id ?? "",
    allowed_origins: tenant.allowed_origins.join(", "),
    use_operator_keys: tenant.use_operator_keys,
    restricted: tenant.operator_allow !== null,
    operator_allow: tenant.operator_allow?.join(", ") ?? "",
  };
  return {
    etag,
    value: { ...texts(limits), ...texts(per_user, "per_user."), ...settings, ...variableFields(tenant.variables) },
  };
}

/** Only what differs from `before`. */
function patchOf(before: Values, after: Values): TenantPatch {
  const changed = changedFields(before, after);
  function numbers(limits: readonly string[], prefix = ""): object {
    const entries = limits.flatMap((limit) => {
      const text = changed[prefix + limit];
      const number = unitOf(limit) === 1 ? Number(text) : Math.round(Number(text) * unitOf(limit));
      return text === undefined ? [] : [[limit, text === "" ? null : number]];
    });
    return Object.fromEntries(entries);
  }
  const list = (name: string): string[] => splitList(String(after[name]));
  const perUser = numbers(PER_USER, "per_user.");
  const variables = variablesIn(changed);
  return {
    limits: { ...numbers(Object.keys(LIMITS)), ...(Object.keys(perUser).length > 0 && { per_user: perUser }) },
    ...("name" in changed && { name: String(after.name).trim() }),
    ...("external_id" in changed && { external_id: String(after.external_id).trim() || null }),
    ...(variables.length > 0 && { variables: Object.fromEntries(variables) }),
    ...("use_operator_keys" in changed && { use_operator_keys: after.use_operator_keys === true }),
    ...("allowed_origins" in changed && { allowed_origins: list("allowed_origins") }),
    ...(("restricted" in changed || "operator_allow" in changed) && {
      operator_allow: after.restricted ? list("operator_allow") : null,
    }),
  };
}

function toText(values: Values): string {
  const inWords = (value: unknown): unknown =>
    typeof value === "boolean" ? (value ? "yes" : "no") : value || "(none)";
  return [
    ...Object.entries(LABELS).map(([name, label]) => `${label}: ${inWords(values[name])}`),
    ...variablesIn(values).flatMap(([name, text]) =>
      text === null ? [] : `Variable ${name}: ${JSON.stringify(text)}`,
    ),
  ].join("\n");
}

export function ExternalIdField(input: ComponentProps<"input">): ReactNode {
  const hint = "Optional. It is the external_id by which your backend finds the tenant.";
  return <Field name="external_id" label={SETTINGS.external_id} hint={hint} {...input} />;
}

export function OperatorKeysField(input: ComponentProps<"input">): ReactNode {
  const hint = "Otherwise its agents need provider keys of their own, as secrets.";
  return <Field type="checkbox" name="use_operator_keys" label={SETTINGS.use_operator_keys} hint={hint} {...input} />;
}

export function TenantSettings({ tenant }: { tenant: Tenant }): ReactNode {
  const { tenants } = useClient().admin;
  const queries = useQueryClient();
  const { tenant_id } = tenant;
  function show(newest: Tenant): Version<Values> {
    queries.setQueryData(["tenants", "one", tenant_id], newest);
    return versionOf(newest);
  }
  const editor = useEditor({
    draft: `tenant.${tenant_id}`,
    noun: "tenant",
    current: versionOf(tenant),
    reread: () => tenants.get(tenant_id).then(show, () => undefined),
    put: (values, base) => tenants.update(tenant_id, patchOf(base.value, values), { ifMatch: base.etag }).then(show),
    merge: mergeFields,
    toText,
  });
  const { value: values, change } = editor;
  const bind = (name: string): ComponentProps<"input"> =>
    typeof values[name] === "boolean"
      ? { checked: values[name], onChange: ({ target }) => change({ ...values, [name]: target.checked }) }
      : { value: values[name] ?? "", onChange: ({ target }) => change({ ...values, [name]: target.value }) };
  function limitField(limit: Limit, prefix = ""): ReactNode {
    const mayBeNone = prefix !== "" || limit.startsWith("monthly_") || limit === "thread_retention_days";
    return (
      <Field
        key={limit}
        type="number"
        min={0}
        step={/days|bytes|usd/.test(limit) ? "any" : 1}
        label={LIMITS[limit]}
        required={!mayBeNone}
        placeholder={mayBeNone ? "No limit" : undefined}
        {...bind(prefix + limit)}
      />
    );
  }
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        editor.save.run(values);
      }}
    >
      <fieldset className="card">
        <legend>For the whole tenant</legend>
        <div className="grid">{(Object.keys(LIMITS) as Limit[]).map((limit) => limitField(limit))}</div>
      </fieldset>
      <fieldset className="card">
        <legend>For each end user</legend>
        <div className="grid">{PER_USER.map((limit) => limitField(limit, "per_user."))}</div>
      </fieldset>
      <fieldset className="card stack">
        <legend>Settings</legend>
        <Field label={SETTINGS.name} required {...bind("name")} />
        <ExternalIdField {...bind("external_id")} />
        <Field
          label={SETTINGS.allowed_origins}
          placeholder="https://app.example.com"
          hint="Pages on other origins that may call the API."
          {...bind("allowed_origins")}
        />
        <OperatorKeysField {...bind("use_operator_keys")} />
        <Field type="checkbox" label={SETTINGS.restricted} {...bind("restricted")} />
        {values.restricted && (
          <Field label={SETTINGS.operator_allow} hint="Names, with commas between." {...bind("operator_allow")} />
        )}
      </fieldset>
      <TenantVariables fields={values} onChange={(changed) => change({ ...values, ...changed })} />
      {editor.conflict}
      <Failure error={editor.save.error} />
      <SaveRow editor={editor} saved="Saved." />
    </form>
  );
}
