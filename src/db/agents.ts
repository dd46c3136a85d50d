import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { Problem } from "../errors.ts";
import { type AgentSummary, type AgentVersion, MAX_VERSION } from "../schema/agent.ts";
import type { Agent, AgentSpec } from "../schema/agent-spec.ts";
import type { Page, PageQuery } from "../schema/common.ts";
import { readCursor, toPage } from "./paging.ts";
import { onlyRow, type Tx } from "./transaction.ts";

/** A page of versions ends early once its specs reach this size. */
const PAGE_BYTES = 16 * 2 ** 20;

/** Readers share this lock until they commit and writers take it alone, so no turn starts on a vanishing agent. */
async function lockAgent(tx: Tx, name: string, mode: "read" | "write"): Promise<void> {
  const lock = mode === "read" ? "pg_advisory_xact_lock_shared" : "pg_advisory_xact_lock";
  await tx.query(`select ${lock}(hashtextextended($1, 0))`, [`deephost agent ${tx.tenantId} ${name}`]);
}

/** A version of the tenant's own agent, by default the newest. It cannot be deleted until the transaction ends. */
export async function findAgent(tx: Tx, name: string, version?: number | null): Promise<Agent | undefined> {
  const [, { rows }] = await Promise.all([
    lockAgent(tx, name, "read"),
    tx.query<Agent>(
      `select name, version, spec from agent_versions
       where name = $1 and ($2::bigint is null or version = $2) order by version desc limit 1`,
      [name, version],
    ),
  ]);
  return rows[0];
}

/** Adds a version, unless the newest one says the same. */
export async function saveAgent(tx: Tx, name: string, spec: AgentSpec): Promise<Agent> {
  const text = JSON.stringify(spec);
  const [, newest] = await Promise.all([lockAgent(tx, name, "write"), findAgent(tx, name)]);
  if (newest && isDeepStrictEqual(newest.spec, JSON.parse(text))) return newest;
  const saved = await tx.query<{ version: number }>(
    `with counted as (
       insert into agents (name, last_version) values ($1, 1)
       on conflict (tenant_id, name) do update set last_version = agents.last_version + 1
       returning last_version
     )
     insert into agent_versions (name, version, spec, spec_bytes)
     select $1, last_version, $2, $3 from counted returning version`,
    [name, text, Buffer.byteLength(text)],
  );
  return { name, version: onlyRow(saved).version, spec };
}

/** Deletes every version, and says whether there was one. */
export async function deleteAgent(tx: Tx, name: string): Promise<boolean> {
  const [, deleted, unfinished] = await Promise.all([
    lockAgent(tx, name, "write"),
    tx.query(`delete from agent_versions where name = $1`, [name]),
    // By the run's agent, as a thread may have been given another since. An async task's report opens one more turn.
    tx.query<{ thread_id: string }>(
      `select thread_id from threads t join runs r using (tenant_id, thread_id)
       where t.status in ('busy', 'interrupted') and (r.turn_id = t.turn_id or r.status in ('pending', 'running'))
         and r.agent = $1 and r.agent_version > 0
       union all
       select thread_id from runs
       where report_due and status in ('success', 'error', 'cancelled') and agent = $1 and agent_version > 0
       limit 1`,
      [name],
    ),
  ]);
  const [busy] = unfinished.rows;
  if (busy) {
    throw new Problem(
      "conflict",
      `The agent "${name}" has unfinished turns, such as in thread ${busy.thread_id}. Finish or cancel them first.`,
    );
  }
  return Boolean(deleted.rowCount);
}

/** The first `count` of the tenant's own agents whose names follow `after`. */
export async function listOwnAgents(tx: Tx, after: string, count: number): Promise<AgentSummary[]> {
  const { rows } = await tx.query<AgentSummary>(
    `select a.name, v.version, 'tenant' as source, v.created_at as updated_at
     from agents a join agent_versions v on (v.tenant_id, v.name, v.version) = (a.tenant_id, a.name, a.last_version)
     where a.name > $1 order by a.name limit $2`,
    [after, count],
  );
  return rows;
}

export async function listOwnVersions(tx: Tx, name: string, { limit, cursor }: PageQuery): Promise<Page<AgentVersion>> {
  const { rows } = await tx.query<AgentVersion>(
    `select name, version, created_at,
            case when sum(spec_bytes) over (order by version) - spec_bytes < $4 then spec end as spec
     from agent_versions where name = $1 and version > $2 order by version limit $3`,
    [name, readCursor(cursor, z.int().min(0).max(MAX_VERSION)) ?? 0, limit + 1, PAGE_BYTES],
  );
  return toPage(rows, Math.min(limit, rows.filter(({ spec }) => spec).length), ({ version }) => version);
}
