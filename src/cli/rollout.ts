import { Command, InvalidArgumentError } from "commander";
import type { Rollout } from "../client/index.ts";
import { type ApiOptions, callingApi, connect } from "./connection.ts";
import { Failure } from "./failure.ts";
import { report, table } from "./output.ts";
import { collect, getTenant } from "./tenant.ts";

interface RolloutOptions extends ApiOptions {
  shared?: boolean;
  candidate?: number;
  percent?: number;
  tenant?: string[];
}

function toNumber(text: string): number {
  if (!/^\d+(\.\d+)?%?$/.test(text)) throw new InvalidArgumentError("It must be a number.");
  return Number.parseFloat(text);
}

function describe({ version, candidate }: Rollout): string {
  const rows = [["Version", version ?? "newest"]];
  if (!candidate) return table(rows);
  const { percent = 0, tenants = [] } = candidate;
  return table([
    ...rows,
    ["Candidate", candidate.version],
    ["Percent", percent],
    ["Tenants", tenants.join(", ") || "none"],
  ]);
}

async function roll(name: string, given: number | "newest" | undefined, options: RolloutOptions): Promise<void> {
  const { shared, candidate, percent, tenant } = options;
  if (tenant && !shared) throw new Failure("input", "--tenant needs --shared.");
  if ((candidate === undefined) !== (percent === undefined && !tenant)) {
    throw new Failure("input", "--candidate goes together with --percent or --tenant.");
  }
  const client = await connect(options, shared ? "adminKey" : "key");
  const { agents } = shared ? client.admin : client;
  let { rollout, etag } = await agents.getTaggedRollout(name);
  if (given !== undefined || candidate !== undefined) {
    const version = given === "newest" ? null : (given ?? rollout.version);
    if (given === undefined && version === null) {
      throw new Failure(
        "input",
        `Everyone gets the newest version of ${name}. Name the one that the others are to keep.`,
      );
    }
    const tenants =
      tenant && (await Promise.all(tenant.map((one) => getTenant(client, one)))).map((one) => one.tenant_id);
    const next = { version, ...(candidate !== undefined && { candidate: { version: candidate, percent, tenants } }) };
    // A version that was only carried over must not undo someone's rollback.
    rollout = await agents.putRollout(name, next, { ifMatch: given === undefined ? etag : undefined });
  }
  report(options, rollout, describe(rollout));
}

export function rolloutCommand(): Command {
  return callingApi(new Command("rollout"), "key", "adminKey")
    .description("Show or choose which versions of an agent new turns get")
    .argument("<agent>")
    .argument("[version]", "a number, or newest. Alone, it also withdraws a candidate.", (text) =>
      text === "newest" ? text : toNumber(text),
    )
    .option("--shared", "the operator's agent for every tenant, with the admin key")
    .option("--candidate <version>", "another version for some", toNumber)
    .option("--percent <number>", "the share of tenants, or of a tenant's users, that get the candidate", toNumber)
    .option("--tenant <tenant>", "a tenant that gets the candidate; repeatable", collect)
    .action(roll);
}
