import { batch } from "../db/batch.ts";
import { lockKey } from "../db/queryable.ts";
import { type Search, search } from "../db/search.ts";
import type { Tx } from "../db/transaction.ts";
import { jsonBytes, requireRoom } from "../usage/storage.ts";

interface AssistantVersion {
  assistant_id: string;
  graph_id: string;
  name: string;
  description: string | null;
  metadata: Record<string, unknown>;
  /** Null for an agent's default assistant. */
  sealed_context: string | null;
}

export interface Assistant extends AssistantVersion {
  version: number;
  created_at: string;
  updated_at: string;
}

export interface AssistantFilter {
  graph_id?: string;
  /** A part of the name, in any case. */
  name?: string;
  metadata: Record<string, unknown>;
  ids?: string[];
}

export interface VersionQuery {
  metadata: Record<string, unknown>;
  limit: number;
  offset: number;
}

const OF_VERSION = "assistant_id, version, graph_id, name, description, metadata, sealed_context";
const CURRENT = `select ${OF_VERSION}, a.created_at, a.updated_at
  from assistants a join assistant_versions using (tenant_id, assistant_id, version)`;

export async function findAssistant(tx: Tx, assistantId: string): Promise<Assistant | undefined> {
  return (await tx.query<Assistant>(`${CURRENT} where assistant_id = $1`, [assistantId])).rows[0];
}

/** Makes other changes to the assistant wait, also if it does not exist yet. */
export function lockAssistant(tx: Tx, assistantId: string): Promise<void> {
  return lockKey(tx, `assistant ${tx.tenantId} ${assistantId}`);
}

/** Adds a version and makes it the current one. The assistant must be locked. */
export async function addAssistantVersion(tx: Tx, next: AssistantVersion): Promise<void> {
  await requireRoom(tx, {}, "The assistant", jsonBytes(next));
  await tx.query(
    `with current as (
       insert into assistants (assistant_id, version)
       select $1, coalesce(max(version), 0) + 1 from assistant_versions where assistant_id = $1
       on conflict (tenant_id, assistant_id) do update set version = excluded.version, updated_at = excluded.updated_at
       returning version
     )
     insert into assistant_versions (${OF_VERSION}) select $1, version, $2, $3, $4, $5, $6 from current`,
    [next.assistant_id, next.graph_id, next.name, next.description, JSON.stringify(next.metadata), next.sealed_context],
  );
}

/** Says whether there is such a version. */
export async function setAssistantVersion(tx: Tx, assistantId: string, version: number): Promise<boolean> {
  const { rowCount } = await tx.query(
    `update assistants set version = $2, updated_at = clock_timestamp()
     where assistant_id = $1 and exists (select from assistant_versions where assistant_id = $1 and version = $2)`,
    [assistantId, version],
  );
  return rowCount === 1;
}

/** Newest first. */
export async function listAssistantVersions(tx: Tx, assistantId: string, query: VersionQuery): Promise<Assistant[]> {
  const { rows } = await tx.query<Assistant>(
    `select ${OF_VERSION}, created_at, created_at as updated_at from assistant_versions
     where assistant_id = $1 and metadata @> $2 order by version desc limit $3 offset $4`,
    [assistantId, JSON.stringify(query.metadata), query.limit, query.offset],
  );
  return rows;
}

/** Also deletes the assistant's crons. */
export async function deleteAssistant(tx: Tx, assistantId: string): Promise<void> {
  await batch([
    () => tx.query("delete from crons where assistant_id = $1", [assistantId]),
    () => tx.query("delete from assistants where assistant_id = $1", [assistantId]),
  ]);
}

/** Searches the stored assistants together with `defaults`. */
export function searchAssistants(tx: Tx, defaults: Assistant[], filter: AssistantFilter): Search<Assistant> {
  return search(
    tx,
    `select * from (${CURRENT} union all select * from jsonb_to_recordset($1) as (
       assistant_id uuid, version integer, graph_id text, name text, description text, metadata jsonb,
       sealed_context text, created_at timestamptz, updated_at timestamptz)) every
     where ($2::text is null or graph_id = $2) and ($3::text is null or strpos(lower(name), lower($3)) > 0)
       and metadata @> $4 and ($5::uuid[] is null or assistant_id = any($5))`,
    [JSON.stringify(defaults), filter.graph_id, filter.name, JSON.stringify(filter.metadata), filter.ids],
    "assistant_id",
  );
}
