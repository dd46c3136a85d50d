import type { Database } from "../db/database.ts";
import { controlQuery, systemQuery } from "../db/transaction.ts";
import type { Lease } from "./leases-sql.ts";

/** Those of `leases` that no longer hold. */
export async function findLostLeases(db: Database, leases: Lease[]): Promise<Lease[]> {
  const { rows } = await controlQuery<{ n: number }>(
    db,
    `select n from unnest($1::uuid[], $2::uuid[], $3::uuid[], $4::int[])
         with ordinality as lease (tenant, thread, run, attempt, n)
       where not exists (select from threads where tenant_id = tenant and thread_id = thread
                         and lease_run_id = run and lease_attempt = attempt)`,
    (["tenantId", "threadId", "runId", "attempt"] as const).map((key) => leases.map((lease) => lease[key])),
  );
  return rows.flatMap(({ n }) => leases[n - 1] ?? []);
}

/** Tenants and users that have a thread with work but no job, and room to run it. */
export async function findParkedOwners(db: Database): Promise<{ tenant_id: string; user_id: string | null }[]> {
  const { rows } = await systemQuery<{ tenant_id: string; user_id: string | null }>(
    db,
    `select tenant_id, user_id
       from (select distinct tenant_id, user_id from threads where status = 'busy' and job_id is null) parked
       join tenants using (tenant_id)
       where not suspended and (
         (select count(*) from threads t where t.tenant_id = parked.tenant_id and t.user_id = parked.user_id
            and t.job_id is not null) >= (limits #>> '{per_user,max_concurrent_runs}')::bigint) is not true
       limit 100`,
  );
  return rows;
}
