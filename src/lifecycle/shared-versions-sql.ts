import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import { MARK_PATTERN } from "../specs/credentials.ts";
import { asOperator } from "../tenants/as-operator.ts";

/** A version of a shared agent that a tenant's rows name. It has no digest if the operator has deleted it. */
export interface SharedVersion {
  agent: string;
  version: number;
  digest: string | null;
}

/** The marks of a spec's credentials are left out, as each server makes its own. */
const DIGEST = `encode(sha256(convert_to(regexp_replace(spec::text, '${MARK_PATTERN}', '', 'g'), 'UTF8')), 'hex')`;

/** For each table that names versions, the rows that may yet start or continue a run. */
const IN_USE = {
  threads: "true",
  evals: "status = 'running'",
  runs: `status in ('pending', 'running') or report_due or exists (select from threads t
           where t.thread_id = runs.thread_id and (t.turn_id = runs.turn_id or t.parent_thread_id is not null))`,
};

export async function listSharedVersions(tx: Tx): Promise<SharedVersion[]> {
  const named = Object.keys(IN_USE).map(
    (table) => `select agent, agent_version as version from ${table} where agent_shared and agent_version > 0`,
  );
  const { rows } = await tx.query<Omit<SharedVersion, "digest">>(named.join(" union "));
  const digests = await asOperator(tx).query<SharedVersion>(
    `select agent, named.version, ${DIGEST} as digest from unnest($1::text[], $2::int[]) named (agent, version)
     left join agent_versions v on v.name = named.agent and v.version = named.version`,
    [rows.map(({ agent }) => agent), rows.map(({ version }) => version)],
  );
  return digests.rows;
}

/** This server's versions of those agents, newest first. */
export async function listVersionsHere(tx: Tx, agents: string[]): Promise<SharedVersion[]> {
  const { rows } = await asOperator(tx).query<SharedVersion>(
    `select name as agent, version, ${DIGEST} as digest from agent_versions where name = any($1) order by version desc`,
    [agents],
  );
  return rows;
}

export interface Renumbering {
  agent: string;
  old: number;
  new: number;
  /** Whether the new version has the old one's spec. If not, finished work keeps the old number. */
  is_same: boolean;
}

/** Applies all changes at once, since two versions may swap their numbers. Returns those that changed a row. */
export async function renumberVersions(tx: Tx, changes: Renumbering[]): Promise<Renumbering[]> {
  const updates = Object.entries(IN_USE).map(
    ([table, isInUse]) =>
      () =>
        tx.query<{ at: number }>(
          `with changed as (
             update ${table} set agent_version = change.new
             from jsonb_to_recordset($1) change (at int, agent text, old int, new int, is_same boolean)
             where agent_shared and ${table}.agent = change.agent and agent_version = change.old
               and (change.is_same or ${isInUse})
             returning at)
           select distinct at from changed`,
          [JSON.stringify(changes.map((change, at) => ({ ...change, at })))],
        ),
  );
  const applied = new Set((await batch(updates)).flatMap(({ rows }) => rows.map(({ at }) => at)));
  return changes.filter((_, at) => applied.has(at));
}
