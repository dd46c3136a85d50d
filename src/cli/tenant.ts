import { createInterface } from "node:readline/promises";
import { Command } from "commander";
import type { Client, NewTenant, Tenant, TenantPatch, TenantWithKey } from "../client/index.ts";
import { type ApiOptions, callingApi, connect } from "./connection.ts";
import { Failure } from "./failure.ts";
import { pickNamed } from "./named.ts";
import { oneLine, remark, report, table } from "./output.ts";

interface TenantOptions extends ApiOptions {
  name?: string;
  limit?: string[];
  origin?: string[];
  operatorKeys?: boolean;
  externalId?: string;
  var?: string[];
  unsetVar?: string[];
  yes?: boolean;
  keepGrants?: boolean;
}

const TENANT = ["<tenant>", "its name, id or external id"] as const;

export async function getTenant({ admin }: Client, nameOrId: string): Promise<Tenant> {
  const tenants = await admin.tenants.list().all();
  const known = tenants.some(({ name, tenant_id }) => name === nameOrId || tenant_id === nameOrId);
  const byExternalId = !known && tenants.find(({ external_id }) => external_id === nameOrId);
  return byExternalId || pickNamed("tenant", tenants, nameOrId, (tenant) => tenant.tenant_id);
}

export async function reportNewTenant({ admin }: Client, options: ApiOptions, tenant: TenantWithKey): Promise<void> {
  const { name, tenant_id, api_key } = tenant;
  const rows = [
    ["Tenant", name],
    ["Id", tenant_id],
    ["API key", api_key],
  ];
  report(options, tenant, `${table(rows)}\nThe key is shown only now.`);
  if (options.json) return;
  const namesakes = (await admin.tenants.list().all()).filter((one) => one.name === name);
  if (namesakes.length > 1) remark(`Warning: ${namesakes.length} tenants are named ${name}, so commands need the id.`);
}

function describe({ limits: { per_user, ...limits }, metadata, variables, ...tenant }: Tenant): string {
  const perUser = Object.entries(per_user).map(([name, value]) => [`per_user.${name}`, value]);
  const values = Object.entries(variables).map(([name, value]) => [`var.${name}`, value]);
  const rows = [...Object.entries({ ...tenant, ...limits, metadata: JSON.stringify(metadata) }), ...perUser, ...values];
  return table(
    rows.map(([name, value]) => [name, String(value ?? (name === "operator_allow" ? "all" : "")) || "none"]),
  );
}

function parseLimits(settings: string[] = []): TenantPatch["limits"] {
  const [limits, per_user]: [Record<string, number | null>, Record<string, number | null>] = [{}, {}];
  for (const setting of settings) {
    const [, ofUser, name, value] = /^(per_user\.)?(\w+)=(none|\d+(?:\.\d+)?)$/.exec(setting) ?? [];
    if (!name) throw new Failure("input", `--limit ${setting}: write it as monthly_tokens=1000000, or with =none.`);
    (ofUser ? per_user : limits)[name] = value === "none" ? null : Number(value);
  }
  return { ...limits, per_user };
}

function parseVariable(setting: string): [string, string] {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  if (!name) throw new Failure("input", `--var ${setting}: write it as company=Acme.`);
  return [name, value];
}

function settingsOf({ limit, origin, operatorKeys, ...options }: TenantOptions): Omit<NewTenant, "name"> {
  const own = { external_id: options.externalId, variables: Object.fromEntries(options.var?.map(parseVariable) ?? []) };
  const allowed_origins = origin?.filter((one) => one !== "none");
  return { limits: parseLimits(limit), allowed_origins, use_operator_keys: operatorKeys, ...own };
}

export const collect = (value: string, before: string[] = []): string[] => [...before, value];

function withSettings(command: Command): Command {
  return command
    .option("--external-id <id>", "your own id for it, which no other tenant has")
    .option("--var <name=value>", "the value of ${var.name} in specs; repeatable", collect)
    .option(
      "--limit <name=value>",
      "such as monthly_tokens=1000000 or per_user.monthly_tokens=none; repeatable",
      collect,
    )
    .option("--origin <origin>", "a web origin that may call the API, or none; repeatable", collect)
    .option("--operator-keys", "let its runs spend the operator's provider keys")
    .option("--no-operator-keys", "do not");
}

async function change(nameOrId: string, options: TenantOptions, patch: TenantPatch): Promise<void> {
  const client = await connect(options, "adminKey");
  const tenant = await client.admin.tenants.update((await getTenant(client, nameOrId)).tenant_id, patch);
  report(options, tenant, describe(tenant));
}

async function confirmErasure({ name }: Tenant): Promise<void> {
  if (!process.stdin.isTTY) throw new Failure("input", `This erases all data of ${name} for good. Add --yes.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const question = `This erases all data of ${oneLine(name)} for good. Type its name to go on: `;
  const answer = await terminal.question(question).catch(() => "");
  terminal.close();
  if (answer.trim() !== oneLine(name)) throw new Failure("stopped", "Nothing was erased.");
}

export function tenantCommand(): Command {
  const group = new Command("tenant").description("Create, inspect, limit, suspend and erase tenants");
  const add = (name: string, description: string): Command =>
    callingApi(group.command(name).description(description), "adminKey");

  withSettings(add("create", "Create a tenant, and print its first key"))
    .argument("<name>")
    .action(async (name: string, options: TenantOptions) => {
      const settings = settingsOf(options);
      const client = await connect(options, "adminKey");
      await reportNewTenant(client, options, await client.admin.tenants.create({ ...settings, name }));
    });

  add("list", "List the tenants").action(async (options: TenantOptions) => {
    const tenants = await (await connect(options, "adminKey")).admin.tenants.list().all();
    const rows = tenants.map((one) => [
      one.tenant_id,
      one.name,
      one.suspended ? "suspended" : "active",
      one.created_at,
    ]);
    report(options, tenants, table([["ID", "NAME", "STATE", "CREATED"], ...rows]));
  });

  add("show", "Print a tenant's settings and limits")
    .argument(...TENANT)
    .action(async (nameOrId: string, options: TenantOptions) => {
      const tenant = await getTenant(await connect(options, "adminKey"), nameOrId);
      report(options, tenant, describe(tenant));
    });

  withSettings(add("update", "Change the settings that you name"))
    .argument(...TENANT)
    .option("--name <name>", "a new name")
    .option("--unset-var <name>", "remove a variable; repeatable", collect)
    .action((tenant: string, options: TenantOptions) => {
      const { name, limit, origin, operatorKeys, externalId, unsetVar } = options;
      if (
        [name, limit, origin, operatorKeys, externalId, options.var, unsetVar].every((given) => given === undefined)
      ) {
        throw new Failure(
          "input",
          "Name what to change, with --name, --limit, --origin, --operator-keys, --external-id or --var.",
        );
      }
      const settings = settingsOf(options);
      const variables = { ...Object.fromEntries(unsetVar?.map((one) => [one, null]) ?? []), ...settings.variables };
      return change(tenant, options, { ...settings, name, variables });
    });

  add("suspend", "Refuse a tenant's keys and hold its runs")
    .argument(...TENANT)
    .action((tenant: string, options: TenantOptions) => change(tenant, options, { suspended: true }));

  add("resume", "Lift a suspension")
    .argument(...TENANT)
    .action((tenant: string, options: TenantOptions) => change(tenant, options, { suspended: false }));

  add("delete", "Erase a tenant with all its data")
    .argument(...TENANT)
    .option("-y, --yes", "do not ask")
    .option("--keep-grants", "revoke none of its users' OAuth grants")
    .option("--no-keep-grants", "revoke also the grants that an exported archive holds")
    .action(async (nameOrId: string, options: TenantOptions) => {
      const client = await connect(options, "adminKey");
      const tenant = await getTenant(client, nameOrId);
      if (!options.yes) await confirmErasure(tenant);
      await client.admin.tenants.delete(tenant.tenant_id, { keepGrants: options.keepGrants });
      report(options, { tenant_id: tenant.tenant_id, deleted: true }, `Erased ${tenant.name}.`);
    });

  return group;
}
