// A tenant's rows name the versions of shared agents by number, and another server may number them differently.
// So an archive also has a digest of each such version's spec, by which an import finds it again.
import type { Host } from "../context.ts";
import type { Tx } from "../db/transaction.ts";
import { findSharedAgent } from "../specs/shared-agents.ts";
import { getTenantPolicy, updateTenant } from "../tenants/sql.ts";
import {
  listSharedVersions,
  listVersionsHere,
  type Renumbering,
  renumberVersions,
  type SharedVersion,
} from "./shared-versions-sql.ts";
import type { TextRow } from "./tenant-rows-sql.ts";

/** The `table` of these lines in an archive. The database has no such table. */
export const SHARED_VERSIONS = "shared_versions";

export async function* readSharedVersions(tx: Tx): AsyncGenerator<Buffer> {
  for (const { agent, version, digest } of await listSharedVersions(tx)) {
    const row = { agent, version: String(version), digest };
    yield Buffer.from(`${JSON.stringify({ table: SHARED_VERSIONS, row })}\n`);
  }
}

/**
 * Points the imported rows at this server's versions with the same specs. Where there is none, unfinished work and
 * pinned threads get the version that the tenant is given here. If their agent is missing too, the tenant is
 * suspended, since a later save could give those numbers to other specs. Returns what the operator should know.
 */
export async function adoptSharedVersions(tx: Tx, host: Host, lines: TextRow[]): Promise<string[]> {
  if (lines.length === 0) return [];
  const named = lines.map((line): SharedVersion => {
    return { agent: line.agent ?? "", version: Number(line.version), digest: line.digest ?? null };
  });
  const here = await listVersionsHere(tx, [...new Set(named.map(({ agent }) => agent))]);
  const policy = { ...(await getTenantPolicy(tx)), operator_allow: null };
  const changes: Renumbering[] = [];
  const missing = new Set<string>();
  for (const { agent, version, digest } of named) {
    const alike = here.filter((one) => one.agent === agent && one.digest === digest);
    if (alike.some((one) => one.version === version)) continue;
    const found = alike[0] ?? (await findSharedAgent(tx, host, policy, agent));
    if (found?.version) changes.push({ agent, old: version, new: found.version, is_same: alike.length > 0 });
    else {
      missing.add(agent);
      // This changes nothing, but tells whether the version is in use.
      if (digest) changes.push({ agent, old: version, new: version, is_same: false });
    }
  }
  const unmatched = (await renumberVersions(tx, changes)).filter(({ is_same }) => !is_same);
  const replaced = unmatched.filter(({ agent }) => !missing.has(agent));
  const isHeld = replaced.length < unmatched.length;
  if (isHeld) await updateTenant(tx, { suspended: true });
  return [
    ...replaced.map(
      (change) =>
        `No version of the shared agent "${change.agent}" here equals the archive's version ${change.old}, so the ` +
        `threads that were pinned to it or in a turn go on with version ${change.new}.`,
    ),
    ...[...missing].map(
      (agent) =>
        `This server has no shared agent "${agent}", so its threads keep the archive's version numbers. To have ` +
        "those matched, save the agent and import again.",
    ),
    ...(isHeld ? ["The copy is suspended, as some of those threads are pinned or in a turn."] : []),
  ];
}
