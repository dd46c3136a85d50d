import { batch } from "../db/batch.ts";
import { lockKey, onlyRow } from "../db/queryable.ts";
import { topics } from "../db/signals.ts";
import type { Tx } from "../db/transaction.ts";
import type { SearchIndex, VersionRef, WantedIndex } from "./settings.ts";

export type Request = "plan" | "words" | "vectors";

export async function requestIndexing(tx: Tx, kind: Request): Promise<void> {
  tx.signal(topics.search);
  await tx.query("insert into search_requests (kind) values ($1)", [kind]);
}

/** Makes the writers of the tenant's index take turns. Writers of files never take it. */
export function lockIndexes(tx: Tx): Promise<void> {
  return lockKey(tx, `search ${tx.tenantId}`);
}

/** Waits for the writers of files that may not have seen a new index. */
export function awaitWriters(tx: Tx): Promise<void> {
  return lockKey(tx, `search listing ${tx.tenantId}`);
}

export async function listSearchingNames(tx: Tx): Promise<string[]> {
  const { rows } = await tx.query<{ name: string }>("select distinct name from agent_versions where searches");
  return rows.map(({ name }) => name);
}

/** The versions that search, of those that are their agent's newest or are named by its rollout. */
export async function listSearchingVersions(tx: Tx): Promise<Omit<VersionRef, "shared">[]> {
  const { rows } = await tx.query<Omit<VersionRef, "shared">>(
    `select name as agent, version from agent_versions join agents using (tenant_id, name)
     where searches and version in (last_version, (rollout ->> 'version')::int, (rollout #>> '{candidate,version}')::int)`,
  );
  return rows;
}

/** The versions that some search has asked for lately, although no rollout gives them. */
export async function listAskedVersions(tx: Tx): Promise<VersionRef[]> {
  return (await tx.query<VersionRef>("select agent, shared, version from search_versions where expires_at > now()"))
    .rows;
}

/** Asks for a version's index, and keeps it for a day from now. */
export async function askForVersion(
  tx: Tx,
  { agent, shared, version }: VersionRef,
  sealedSpec?: string,
): Promise<void> {
  await batch([
    () =>
      tx.query(
        `insert into search_versions as v (agent, shared, version, expires_at, sealed_credentials)
         values ($1, $2, $3, now() + interval '1 day', $4)
         on conflict (tenant_id, agent, shared, version) do update set expires_at = excluded.expires_at
         where v.expires_at is not null`,
        [agent, shared, version, sealedSpec],
      ),
    () => requestIndexing(tx, "plan"),
  ]);
}

export async function findUnsavedSpec(tx: Tx, { agent, shared, version }: VersionRef): Promise<string | undefined> {
  const text = "select sealed_credentials from search_versions where agent = $1 and shared = $2 and version = $3";
  return (await tx.query<{ sealed_credentials: string }>(text, [agent, shared, version])).rows[0]?.sealed_credentials;
}

export async function hasExpiredVersions(tx: Tx): Promise<boolean> {
  return (await tx.query("select from search_versions where expires_at <= now() limit 1")).rowCount === 1;
}

/** The tenant's indexes, or one agent's. Oldest first. */
export async function listIndexes(tx: Tx, agent?: string): Promise<SearchIndex[]> {
  const text = "select * from search_indexes where $1::text is null or agent = $1 order by index_id";
  return (await tx.query<SearchIndex>(text, [agent])).rows;
}

export interface VersionIndexes {
  /** Missing until the version has been planned. */
  current: SearchIndex | undefined;
  retired: SearchIndex | undefined;
  mustAsk: boolean;
}

export async function findVersionIndexes(tx: Tx, { agent, shared, version }: VersionRef): Promise<VersionIndexes> {
  const { rows } = await tx.query<SearchIndex & { expires_soon: boolean | null }>(
    `select i.*, v.expires_at < now() + interval '12 hours' as expires_soon
     from search_indexes i left join search_versions v on v.index_id = i.index_id and v.version = $3
     where i.agent = $1 and i.shared = $2 and (i.status = 'retired' or v.version is not null)`,
    [agent, shared, version],
  );
  const current = rows.find(({ status }) => status !== "retired");
  return { current, retired: rows.find((row) => row !== current), mustAsk: !current || current.expires_soon === true };
}

/** Adds an index, or gives the one that exists its present credentials and another try. Returns its id. */
export async function saveIndex(tx: Tx, wanted: WantedIndex, sealed: string, id: number | undefined): Promise<number> {
  const { agent, shared, digest, ranges, model } = wanted;
  const saved = await (id === undefined
    ? tx.query<{ index_id: number }>(
        `insert into search_indexes (agent, shared, digest, ranges, model, sealed_credentials)
         values ($1, $2, $3, $4, $5, $6) returning index_id`,
        [agent, shared, digest, JSON.stringify(ranges), model, sealed],
      )
    : tx.query<{ index_id: number }>(
        `update search_indexes set sealed_credentials = $2, retry_at = null, failures = 0,
           status = case status when 'retired' then 'new' else status end
         where index_id = $1 returning index_id`,
        [id, sealed],
      ));
  return onlyRow(saved).index_id;
}

/** Replaces the versions' rows. One that was asked for since `seen` was read stays, for the next plan. */
export async function saveVersions(
  tx: Tx,
  versions: (VersionRef & { index_id: number; is_current: boolean })[],
  seen: VersionRef[],
): Promise<void> {
  const rows = (parameter: string): string =>
    `json_to_recordset(${parameter}) r (agent text, shared boolean, version int, index_id bigint, is_current boolean)`;
  await batch([
    () =>
      tx.query(
        `delete from search_versions
         where (agent, shared, version) not in (select agent, shared, version from ${rows("$1")})
           and (index_id is not null or expires_at <= now()
             or (agent, shared, version) in (select agent, shared, version from ${rows("$2")}))`,
        [JSON.stringify(versions), JSON.stringify(seen)],
      ),
    () =>
      tx.query(
        `insert into search_versions as v (agent, shared, version, index_id, expires_at)
         select agent, shared, version, index_id, case when not is_current then now() + interval '1 day' end from ${rows("$1")}
         on conflict (tenant_id, agent, shared, version) do update set index_id = excluded.index_id,
           expires_at = case when excluded.expires_at is not null then v.expires_at end`,
        [JSON.stringify(versions)],
      ),
  ]);
}

/** A retired index misses new files, so it is listed from the start if it is wanted again. */
export async function setIndexStatus(tx: Tx, id: number, status: SearchIndex["status"]): Promise<void> {
  await tx.query("update search_indexes set status = $2, cursor = default where index_id = $1", [id, status]);
}

export async function setCursor(tx: Tx, id: number, cursor: SearchIndex["cursor"]): Promise<void> {
  await tx.query("update search_indexes set cursor = $2 where index_id = $1", [id, JSON.stringify(cursor)]);
}

/** Notes why embedding failed and when to try again, or without a fault that it works. */
export async function setFault(tx: Tx, id: number, fault: string | null, waitSeconds = 0): Promise<void> {
  await tx.query(
    `update search_indexes set fault = $2, failures = case when $2::text is null then 0 else failures + 1 end,
       retry_at = case when $2::text is not null then now() + $3::float8 * interval '1 second' end
     where index_id = $1`,
    [id, fault, waitSeconds],
  );
}
