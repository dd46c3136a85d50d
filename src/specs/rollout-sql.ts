import { createHash } from "node:crypto";
import { batch } from "../db/batch.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { isOperator } from "../tenants/operator-tenant.ts";
import { jsonBytes, requireRoom } from "../usage/storage.ts";
import type { Rollout } from "./schema.ts";
import { lockAgent } from "./sql.ts";

export async function getRollout(tx: Tx, name: string): Promise<Rollout> {
  const { rows } = await tx.query<{ rollout: Rollout | null }>(
    `select rollout from agents a where name = $1
     and exists (select from agent_versions v where v.name = a.name and v.version = a.last_version)`,
    [name],
  );
  if (!rows[0]) throw new Problem("not_found", `There is no agent "${name}" of your own with saved versions.`);
  return rows[0].rollout ?? { version: null };
}

/** The same for two rollouts that say the same, in whatever order of keys. */
export function etagOfRollout({ version, candidate }: Rollout): string {
  const meaning = JSON.stringify([version, candidate?.version, candidate?.percent, candidate?.tenants]);
  return `"${createHash("sha256").update(meaning).digest("hex").slice(0, 32)}"`;
}

async function refuseUnknownTenants(tx: Tx, ids: string[] = []): Promise<void> {
  if (ids.length === 0) return;
  if (!isOperator(tx)) throw new Problem("invalid", "candidate.tenants: only a shared agent's rollout names tenants.");
  const { rows } = await tx.unscoped.query<{ id: string }>(
    "select id from unnest($1::uuid[]) id where not exists (select from tenants where tenant_id = id) limit 1",
    [ids],
  );
  if (rows[0]) throw new Problem("invalid", `candidate.tenants: there is no tenant ${rows[0].id}.`);
}

/** Replaces the rollout. Turns that have begun keep their versions. */
export async function putRollout(
  tx: Tx,
  name: string,
  rollout: Rollout,
  precondition: (current: { etag: string }) => void,
): Promise<Rollout> {
  const named = { version: rollout.version, "candidate.version": rollout.candidate?.version };
  const [, before, { rows }] = await batch([
    () => lockAgent(tx, name, "write"),
    () => getRollout(tx, name),
    () =>
      tx.query<{ version: number }>("select version from agent_versions where name = $1 and version in ($2, $3)", [
        name,
        ...Object.values(named),
      ]),
  ]);
  precondition({ etag: etagOfRollout(before) });
  for (const [field, version] of Object.entries(named)) {
    if (!version || rows.some((row) => row.version === version)) continue;
    throw new Problem("invalid", `${field}: the agent "${name}" has no version ${version}.`);
  }
  await refuseUnknownTenants(tx, rollout.candidate?.tenants);
  // A rollback must work in a tenant that is full.
  if (rollout.candidate) await requireRoom(tx, {}, "The rollout", jsonBytes(rollout) - jsonBytes(before));
  tx.signal(topics.list(tx.tenantId, "agents"));
  await tx.query("update agents set rollout = $2 where name = $1", [name, rollout]);
  return rollout;
}

/** Takes the tenant out of the shared agents' candidates. */
export async function removeFromRollouts(tx: Tx): Promise<void> {
  await tx.unscoped.query(
    `update agents set rollout = jsonb_set(rollout, '{candidate,tenants}', (rollout #> '{candidate,tenants}') - $1::text)
     where tenant_id = operator_tenant() and rollout #> '{candidate,tenants}' ? $1`,
    [tx.tenantId],
  );
}
