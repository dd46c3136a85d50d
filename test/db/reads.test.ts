// How much Postgres reads for a job, by its own statistics.
import { randomBytes, randomUUID } from "node:crypto";
import { pino } from "pino";
import { beforeAll, test } from "vitest";
import { readSettings } from "../../src/config.ts";
import type { Database } from "../../src/db/database.ts";
import { openDatabase } from "../../src/db/open.ts";
import { fetchThreadJobs } from "../../src/db/queue.ts";
import { asTenant } from "../../src/db/transaction.ts";
import { putItem, searchItems } from "../../src/store/sql.ts";
import { NewTenant } from "../../src/tenants/schema.ts";
import { insertTenant } from "../../src/tenants/sql.ts";
import { ADMIN_KEY, createStorage, describeOnPostgres, expect, SECRET_KEY } from "../support/index.ts";

describeOnPostgres("Postgres", () => {
  let db: Database;

  beforeAll(async () => {
    const { storage, drop } = await createStorage();
    const env = { ...storage, DEEPHOST_ADMIN_KEY: ADMIN_KEY, DEEPHOST_SECRET_KEY: SECRET_KEY };
    // With one connection, flushing its statistics flushes them all.
    db = await openDatabase({ ...readSettings(env), poolSize: 1 }, pino({ level: "silent" }));
    return () => db.close().then(drop);
  });

  async function growthOf(statistic: string, work: () => Promise<unknown>): Promise<number> {
    const read = async () => {
      await db.pool.query("select pg_stat_force_next_flush()");
      return (await db.pool.query(`select (${statistic})::int as count`)).rows[0].count;
    };
    const before = await read();
    await work();
    return (await read()) - before;
  }

  test("unpacks a store item once, however many conditions a filter has", async () => {
    const scope = { tenantId: randomUUID() };
    const item = { namespace: ["n"], key: "k", value: { text: randomBytes(200_000).toString("hex") }, index: false };
    await asTenant(db, scope, (tx) => insertTenant(tx, NewTenant.parse({ name: "t" })));
    await asTenant(db, scope, (tx) => putItem(tx, item as never));
    const blocksFor = (conditions: number) => {
      const filter = Object.fromEntries(Array.from({ length: conditions }, (_, n) => [`f${n}`, { $ne: 1 }]));
      return growthOf(
        "select toast_blks_hit + toast_blks_read from pg_statio_user_tables where relname = 'store_items'",
        () => asTenant(db, scope, (tx) => searchItems(tx, { filter, limit: 1, offset: 1 })),
      );
    };

    const one = await blocksFor(1);

    expect(one).toBeGreaterThan(0);
    expect(await blocksFor(100)).toBeLessThan(2 * one);
  });

  test("reads none of a full tenant's backlog to fetch another tenant's job", async () => {
    const add = (tenant: string, count: number) =>
      db.pool.query(
        `insert into deephost_queue.job (name, data, group_id, group_tier, priority)
         select 'runs', json_build_object('tenant_id', $1::text), $1, '2', -n from generate_series(1, $2) n`,
        [tenant, count],
      );
    const fetchTenants = async () => (await fetchThreadJobs(db, 8, [])).map(({ data }) => data.tenant_id);
    // The plan is then one for an empty table.
    for (let n = 0; n < 10; n++) await fetchTenants();
    await add("noisy", 10_000);
    expect(await fetchTenants()).toEqual(["noisy", "noisy"]);

    for (const statistics of ["select", "analyze deephost_queue.job"]) {
      const quiet = randomUUID();
      await add(quiet, 1);
      await db.pool.query(statistics);
      const entries = await growthOf(
        `select (select sum(idx_tup_read) from pg_stat_user_indexes where relname = 'job_common') + seq_tup_read
         from pg_stat_user_tables where relname = 'job_common'`,
        async () => expect(await fetchTenants()).toEqual([quiet]),
      );

      expect(entries).toBeGreaterThan(0);
      expect(entries).toBeLessThan(100);
    }
  });
});
