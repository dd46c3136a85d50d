import { z } from "zod";
import { batch } from "../db/batch.ts";
import { readCursor, toPage } from "../db/paging.ts";
import { onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { Page, PageQuery } from "../schema/common.ts";
import type { Cipher } from "../secrets/cipher.ts";
import { isOperator } from "../tenants/operator-tenant.ts";
import { type AgentSummary, type AgentVersion, MAX_VERSION } from "./schema.ts";
import type { Agent, AgentSpec } from "./spec-schema.ts";

/** A page of versions ends early once its specs reach this size. */
const PAGE_BYTES = 16 * 2 ** 20;

/**
 * Readers share this lock and writers take it exclusively, so that no turn starts on an agent that is being deleted.
 */
export async function lockAgent(tx: Tx, name: string, mode: "read" | "write"): Promise<void> {
  const lock = mode === "read" ? "pg_advisory_xact_lock_shared" : "pg_advisory_xact_lock";
  await tx.query(`select ${lock}(hashtextextended($1, 0))`, [`deephost agent ${tx.tenantId} ${name}`]);
}

/** Whom a rollout chooses a version for. */
interface Audience {
  /** The id of a tenant, a user or a thread. */
  subject: string;
  /** By name, the versions that count as the newest in this process: those of its module. */
  newest?: ReadonlyMap<string, number>;
}

/**
 * The version that the rollout of the agent `a` gives the subject `$3`, with `$4` as the newest versions. Without a
 * subject, the newest. A subject's place among the percents depends on it and the agent's name alone.
 */
const ROLLED_OUT = `case
  when $3::text is null then a.last_version
  when a.rollout #> '{candidate,tenants}' ? $3
    or ('x' || left(encode(sha256(convert_to(a.name || ' ' || $3, 'UTF8')), 'hex'), 7))::bit(28)::int
       < (a.rollout #>> '{candidate,percent}')::float8 / 100 * 2 ^ 28
    then (a.rollout #>> '{candidate,version}')::int
  else coalesce((a.rollout ->> 'version')::int, ($4::jsonb ->> a.name)::int, a.last_version) end`;

const audienceValues = (audience?: Audience): unknown[] => [
  audience?.subject,
  Object.fromEntries(audience?.newest ?? []),
];

/**
 * A version of the tenant's own agent: by default the one that the rollout gives `audience`, or else the newest. It
 * cannot be deleted until the transaction ends.
 */
export async function findAgent(
  tx: Tx,
  name: string,
  version?: number | null,
  audience?: Audience,
): Promise<Agent | undefined> {
  const [, { rows }] = await batch([
    () => lockAgent(tx, name, "read"),
    // A token may not list the agent of a thread that a key made for its user.
    () =>
      tx.tenantWide.query<Agent>(
        `select name, version, spec, sealed_credentials, text_revision, from_module
         from agents a join agent_versions using (tenant_id, name)
         where name = $1 and version = coalesce($2::bigint, ${ROLLED_OUT})`,
        [name, version, ...audienceValues(audience)],
      ),
  ]);
  return rows[0] && { ...rows[0], shared: isOperator(tx), readable: isOperator(tx.scope) };
}

/** Whether the version that a thread is pinned to is a shared agent's. */
export async function isPinShared(tx: Tx, threadId: string): Promise<boolean> {
  return (await tx.query("select from threads where thread_id = $1 and agent_shared", [threadId])).rowCount === 1;
}

export async function setPinShared(tx: Tx, threadId: string, isShared: boolean): Promise<void> {
  await tx.query("update threads set agent_shared = $2 where thread_id = $1", [threadId, isShared]);
}

export async function setFromModule(tx: Tx, name: string, fromModule: boolean): Promise<void> {
  await tx.query("update agents set from_module = $2 where name = $1 and from_module <> $2", [name, fromModule]);
}

/** A version's columns: its spec with marks, and the credentials that they stand for. */
export interface StoredSpec {
  text: string;
  description: string | null;
  searches: boolean;
  credentialIds: string[];
  sealedCredentials: string | null;
}

export function toStoredSpec(
  cipher: Cipher,
  { spec, credentials }: { spec: AgentSpec; credentials: object },
): StoredSpec {
  const credentialIds = Object.keys(credentials);
  const sealedCredentials = credentialIds.length > 0 ? cipher.seal("credentials", credentials) : null;
  return {
    text: JSON.stringify(spec),
    description: spec.description ?? null,
    searches: spec.search !== undefined,
    credentialIds,
    sealedCredentials,
  };
}

/** Returns the version's number. The agent must be locked for writing. */
export async function addAgentVersion(tx: Tx, name: string, stored: StoredSpec, yaml: string | null): Promise<number> {
  tx.signal(topics.list(tx.tenantId, "agents"));
  const { text, description, credentialIds, sealedCredentials } = stored;
  const saved = await tx.query<{ version: number }>(
    `with counted as (
       insert into agents (name, last_version) values ($1, 1)
       on conflict (tenant_id, name) do update set last_version = agents.last_version + 1
       returning last_version
     )
     insert into agent_versions (name, version, spec, spec_bytes, description, credential_ids, sealed_credentials, spec_text, searches)
     select $1, last_version, $2, $3, $4, $5, $6, $7, $8 from counted returning version`,
    [
      name,
      text,
      Buffer.byteLength(text + (yaml ?? "")),
      description,
      credentialIds,
      sealedCredentials,
      yaml && JSON.stringify(yaml),
      stored.searches,
    ],
  );
  return onlyRow(saved).version;
}

/** The credentials of versions that, between them, hold each of `ids` that any agent does, up to a page's size. */
export async function findSealedCredentials(tx: Tx, ids: string[]): Promise<string[]> {
  const { rows } = await tx.query<{ sealed_credentials: string }>(
    `select sealed_credentials from (
       select sealed_credentials,
              sum(octet_length(sealed_credentials)) over (order by name, version) - octet_length(sealed_credentials) as before
       from agent_versions where (name, version) in (
         select distinct on (id) name, version from agent_versions, unnest(credential_ids) id
         where id = any($1::text[]) order by id, created_at desc)) found
     where before < $2`,
    [ids, PAGE_BYTES],
  );
  return rows.map(({ sealed_credentials }) => sealed_credentials);
}

export async function findSpecText(tx: Tx, { name, version }: Agent): Promise<string | null> {
  const text = "select spec_text from agent_versions where name = $1 and version = $2";
  return (await tx.query<{ spec_text: string | null }>(text, [name, version])).rows[0]?.spec_text ?? null;
}

// The tenant's database role may not update a version, so the next three functions use `tx.unscoped`.

/** Gives a version other YAML that means the same, and returns its new `text_revision`. */
export async function replaceSpecText(tx: Tx, { name, version }: Agent, yaml: string): Promise<number> {
  tx.signal(topics.list(tx.tenantId, "agents"));
  const replaced = await tx.unscoped.query<{ text_revision: number }>(
    `update agent_versions
     set spec_text = $4, spec_bytes = octet_length(spec::text) + $5, text_revision = text_revision + 1
     where (tenant_id, name, version) = ($1, $2, $3) returning text_revision`,
    [tx.tenantId, name, version, JSON.stringify(yaml), Buffer.byteLength(yaml)],
  );
  return onlyRow(replaced).text_revision;
}

/** A few of the versions whose specs may still hold credentials. */
export async function lockUnexaminedSpecs(tx: Tx): Promise<Agent[]> {
  const { rows } = await tx.unscoped.query<Agent>(
    `select name, version, spec from agent_versions where tenant_id = $1 and credential_ids is null
     order by name, version limit 10 for no key update`,
    [tx.tenantId],
  );
  return rows;
}

export async function replaceSpec(tx: Tx, { name, version }: Agent, stored: StoredSpec): Promise<void> {
  await tx.unscoped.query(
    `update agent_versions set spec = $4, spec_bytes = $5, credential_ids = $6, sealed_credentials = $7
     where (tenant_id, name, version) = ($1, $2, $3)`,
    [
      tx.tenantId,
      name,
      version,
      stored.text,
      Buffer.byteLength(stored.text),
      stored.credentialIds,
      stored.sealedCredentials,
    ],
  );
}

/** Deletes every version, and says whether there was one. */
export async function deleteAgent(tx: Tx, name: string): Promise<boolean> {
  tx.signal(topics.list(tx.tenantId, "agents"));
  // A shared agent's turns are in every tenant.
  const runs = isOperator(tx) ? tx.unscoped : tx;
  const [, deleted, , , unfinished] = await batch([
    () => lockAgent(tx, name, "write"),
    () => tx.query(`delete from agent_versions where name = $1`, [name]),
    () => tx.query("update agents set rollout = null where name = $1", [name]),
    () => tx.query("delete from api_operations where agent = $1", [name]),
    // Matched on the run's agent, since the thread may have switched agents. An async task counts too, as its report
    // starts a turn.
    () =>
      runs.query<{ thread_id: string }>(
        `select thread_id from threads t join runs r using (tenant_id, thread_id)
       where t.status in ('busy', 'interrupted') and (r.turn_id = t.turn_id or r.status in ('pending', 'running'))
         and r.agent = $1 and r.agent_version > 0 and r.agent_shared = $2
       union all
       select thread_id from runs
       where not_before is not null and status = 'pending' and agent = $1 and agent_version > 0 and agent_shared = $2
       union all
       select thread_id from runs
       where report_due and status in ('success', 'error', 'cancelled') and agent = $1 and agent_version > 0
         and agent_shared = $2
       limit 1`,
        [name, isOperator(tx)],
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

/**
 * The first `count` of the tenant's own agents whose names follow `after`. With `offer`, `tx` is the operator's, and
 * they are those that another tenant gets, which are among `only` unless that is null.
 */
export async function listOwnAgents(
  tx: Tx,
  after: string,
  count: number,
  offer?: Audience & { only: string[] | null },
): Promise<AgentSummary[]> {
  const { rows } = await tx.query<AgentSummary>(
    `select a.name, v.version, v.description, $6::text as source, v.created_at as updated_at
     from agents a join agent_versions v on (v.tenant_id, v.name, v.version) = (a.tenant_id, a.name, ${ROLLED_OUT})
     where a.name > $1 and ($5::text[] is null or a.name = any($5)) and ($3 is null or not a.from_module or $4 ? a.name)
     order by a.name limit $2`,
    [after, count, ...audienceValues(offer), offer?.only, isOperator(tx) ? "operator" : "tenant"],
  );
  return rows;
}

export async function listOwnVersions(tx: Tx, name: string, { limit, cursor }: PageQuery): Promise<Page<AgentVersion>> {
  const { rows } = await tx.query<AgentVersion>(
    `select name, version, created_at, case when fits then spec end as spec, case when fits then spec_text end as text
     from (select *, sum(spec_bytes) over (order by version) - spec_bytes < $4 as fits
           from agent_versions where name = $1 and version > $2 order by version limit $3) page
     order by version`,
    [name, readCursor(cursor, z.int().min(0).max(MAX_VERSION)) ?? 0, limit + 1, PAGE_BYTES],
  );
  return toPage(rows, Math.min(limit, rows.filter(({ spec }) => spec).length), ({ version }) => version);
}
