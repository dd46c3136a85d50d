import { Command } from "commander";
import type { CreatedKey, Scope } from "../client/index.ts";
import { type ApiOptions, callingApi, connect } from "./connection.ts";
import { pickNamed } from "./named.ts";
import { report, table } from "./output.ts";
import { getTenant } from "./tenant.ts";

interface CreateOptions extends ApiOptions {
  scopes: string;
  tenant?: string;
}

async function createKey(name: string, options: CreateOptions): Promise<CreatedKey> {
  const key = { name, scopes: options.scopes.split(/[\s,]+/).filter(Boolean) as Scope[] };
  if (options.tenant === undefined) return (await connect(options, "key")).keys.create(key);
  const client = await connect(options, "adminKey");
  return client.admin.tenants.createKey((await getTenant(client, options.tenant)).tenant_id, key);
}

export function keyCommand(): Command {
  const group = new Command("key").description("Create, list and revoke a tenant's API keys");

  callingApi(group.command("create"), "key", "adminKey")
    .description("Create a key, and print it this once")
    .argument("<name>", "what the key is for")
    .option("--scopes <list>", "any of read, run, approve, tokens and manage, with commas", "read,run")
    .option("--tenant <tenant>", "create it with the admin key, for the tenant of this name or id")
    .action(async (name: string, options: CreateOptions) => {
      const key = await createKey(name, options);
      const rows = [
        ["Id", key.key_id],
        ["Scopes", key.scopes],
        ["API key", key.api_key],
      ];
      report(options, key, `${table(rows)}\nThe key is shown only now.`);
    });

  callingApi(group.command("list"), "key")
    .description("List the tenant's keys")
    .action(async (options: ApiOptions) => {
      const keys = await (await connect(options, "key")).keys.list().all();
      const rows = keys.map(({ key_id, name, scopes, created_at }) => [key_id, name, scopes, created_at]);
      report(options, keys, table([["ID", "NAME", "SCOPES", "CREATED"], ...rows]));
    });

  callingApi(group.command("revoke"), "key")
    .description("Revoke a key and the tokens that it made")
    .argument("<key>", "its name or id")
    .action(async (nameOrId: string, options: ApiOptions) => {
      const { keys } = await connect(options, "key");
      const { key_id, name } = pickNamed("key", await keys.list().all(), nameOrId, (key) => key.key_id);
      await keys.delete(key_id);
      report(options, { key_id, revoked: true }, `Revoked ${name} (${key_id}).`);
    });

  return group;
}
