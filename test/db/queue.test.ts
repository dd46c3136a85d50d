// src/db/queue.ts runs SQL of its own on pg-boss's job table. If an upgrade fails one of these, check that SQL.
import { pino } from "pino";
import { beforeAll, test } from "vitest";
import { readSettings } from "../../src/config.ts";
import type { Database } from "../../src/db/database.ts";
import { openDatabase } from "../../src/db/open.ts";
import { ADMIN_KEY, createStorage, describe, expect, SECRET_KEY } from "../support/index.ts";

describe("pg-boss's job table", () => {
  let db: Database;

  beforeAll(async () => {
    const { storage, drop } = await createStorage();
    const env = { ...storage, DEEPHOST_ADMIN_KEY: ADMIN_KEY, DEEPHOST_SECRET_KEY: SECRET_KEY };
    db = await openDatabase(readSettings(env), pino({ level: "silent" }));
    return () => db.close().then(drop);
  });

  const select = async (text: string) => (await db.pool.query(text)).rows;

  test("has the columns that we read and write", async () => {
    const columns = await select(
      `select column_name as name, udt_name as type from information_schema.columns
       where table_schema = 'deephost_queue' and table_name = 'job'`,
    );

    expect(Object.fromEntries(columns.map(({ name, type }) => [name, type]))).toMatchObject({
      id: "uuid",
      name: "text",
      state: "job_state",
      blocked: "bool",
      priority: "int4",
      group_id: "text",
      group_tier: "text",
      retry_count: "int4",
      created_on: "timestamptz",
      start_after: "timestamptz",
      started_on: "timestamptz",
      expire_seconds: "int4",
      heartbeat_on: "timestamptz",
      heartbeat_seconds: "int4",
    });
  });

  test("orders the waiting states, and no other, before 'active'", async () => {
    const states = await select("select unnest(enum_range(null, 'active'::deephost_queue.job_state)) as state");

    expect(states.map(({ state }) => state)).toEqual(["created", "retry", "active"]);
  });

  test("has the index in which each new job looks up the round being served", async () => {
    const indexes = await select("select indexdef from pg_indexes where schemaname = 'deephost_queue'");

    expect(indexes.map(({ indexdef }) => indexdef)).toContainEqual(
      expect.stringMatching(/\(name, priority DESC.* WHERE \(\(state < 'active'\S*\) AND \(NOT blocked\)\)$/),
    );
  });

  test("is the only place where a job is kept, so that deleting its row deletes it", async () => {
    const tables = await select("select tablename from pg_tables where schemaname = 'deephost_queue' order by 1");

    // pg-boss makes a partition of its statistics for each day.
    expect(tables.map(({ tablename }) => tablename).filter((name) => !/_\d+$/.test(name))).toEqual([
      "bam",
      "instance",
      "job",
      "job_common",
      "job_dependency",
      "queue",
      "queue_stats",
      "schedule",
      "subscription",
      "version",
      "warning",
    ]);
  });
});
