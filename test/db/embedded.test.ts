import fs from "node:fs";
import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, vi } from "vitest";
import { openDataDir } from "../../src/db/data-dir.ts";
import { openEmbedded } from "../../src/db/embedded.ts";
import { describe, expect, makeFolder, test } from "../support/index.ts";

describe("the embedded Postgres", () => {
  let folder, embedded, pool;

  async function open() {
    embedded = await openEmbedded(folder);
    pool = new pg.Pool({ stream: embedded.stream, user: "postgres", ssl: false, max: 1, pipeline: true });
  }
  async function close() {
    await pool.end();
    await embedded.close();
  }
  const value = async (text, values?) => Object.values((await pool.query(text, values)).rows[0])[0];

  // The folder starts as a first start leaves it when killed half way.
  beforeAll(async () => {
    folder = await makeFolder();
    await mkdir(join(folder, "postgres"));
    await writeFile(join(folder, "postgres/PG_VERSION"), "18\n");
    await writeFile(join(folder, "postgres.incomplete"), "");
    await open();
    await pool.query("create table notes (id int primary key, body bytea); create role reader");
  });
  afterAll(close);

  /** The files and folders, under the database's, that are synced while `work` runs. */
  async function syncedDuring(work: () => Promise<unknown>): Promise<string[]> {
    const [inodes, { fsyncSync }] = [[] as number[], fs];
    const spy = vi.spyOn(fs, "fsyncSync").mockImplementation((fd) => {
      inodes.push(fs.fstatSync(fd).ino);
      fsyncSync(fd);
    });
    await work().finally(() => spy.mockRestore());
    const root = join(folder, "postgres");
    const names = new Map(
      fs
        .readdirSync(root, { recursive: true })
        .map((name) => [fs.statSync(join(root, String(name))).ino, String(name)]),
    );
    return inodes.map((inode) => names.get(inode) ?? "");
  }

  test("each commit syncs the log before it is answered", async () => {
    await pool.query("create table synced (n int)");

    for (let n = 0; n < 20; n++) {
      expect(await syncedDuring(() => pool.query("insert into synced values ($1)", [n]))).toContainEqual(
        expect.stringMatching(/^pg_wal.[\dA-F]{24}$/),
      );
    }
  });

  test("a new log file is synced with its folder, and a checkpoint syncs a new table's file", async () => {
    const synced = await syncedDuring(() =>
      pool.query("select pg_switch_wal(); create table fresh as select 1 as n; checkpoint"),
    );

    expect(synced).toContain("pg_wal");
    expect(synced).toContain(await value("select pg_relation_filepath('fresh')"));
  });

  test("each pipelined query gets its own answer, errors among them, on the same connection", async () => {
    const client = await pool.connect();
    const queries = [
      ["select 1 / $1::int as n", [0]],
      ["select $1::int as n", [2]],
      ["selec"],
      ["selec $1", [1]],
      ["select 3 as n"],
    ];

    const answers = await Promise.all(
      queries.map((query) =>
        client.query(...query).then(
          ({ rows }) => rows[0].n,
          ({ code }) => code,
        ),
      ),
    );
    client.release();

    expect(answers).toEqual(["22012", 2, "42601", "42601", 3]);
  });

  test.for(["select 1", "select 1 / 0"])(
    "a new connection inherits nothing from one that ended after %s",
    async (last) => {
      const client = await pool.connect();
      await client.query({ name: "prepared", text: "select 1" });
      await client.query("set search_path = elsewhere");
      await client.query("begin; insert into public.notes values (1); set role reader");
      await client.query(last).catch(() => {});
      client.release(true);

      expect(await value("select count(*)::int from notes where id = 1")).toBe(0);
      expect(await value("select current_user")).toBe("postgres");
    },
  );

  test("timers fire while queries follow each other without a pause", async () => {
    let fired = false;
    setTimeout(() => (fired = true), 5);

    for (let sent = 0; sent < 5000 && !fired; sent++) await pool.query("select 1");

    expect(fired).toBe(true);
  });

  test("a large value comes back whole after closing and opening", async () => {
    const body = Buffer.alloc(3_000_000, "\0abc\xff", "latin1");
    await pool.query("insert into notes values (2, $1)", [body]);

    await close();
    await open();

    expect(body.equals(await value("select body from notes where id = 2"))).toBe(true);
  });
});

describe("the data folder", () => {
  test("keeps its keys, for its owner's eyes only", async ({ folder }) => {
    const path = join(folder, "new/data");
    const first = await openDataDir(path);
    await first.release();

    const second = await openDataDir(path);
    await second.release();

    expect(first.secretKey).toMatch(/^[0-9a-f]{64}$/);
    expect(first.adminKey).not.toBe(first.secretKey);
    expect(second.adminKey).toEqual(first.adminKey);
    expect(second.secretKey).toEqual(first.secretKey);
    const modes = ["", "admin-key", "secret-key"].map(async (name) => (await stat(join(path, name))).mode & 0o777);
    expect(await Promise.all(modes)).toEqual([0o700, 0o600, 0o600]);
  });

  test("hides itself from git, unless it holds other things", async ({ folder }) => {
    await mkdir(join(folder, "empty"));
    await mkdir(join(folder, "used/postgres"), { recursive: true });
    await writeFile(join(folder, "used/tenant-key"), "");

    for (const name of ["", "new", "empty", "used"]) await (await openDataDir(join(folder, name))).release();

    for (const name of ["new", "empty", "used"]) {
      expect(await readFile(join(folder, name, ".gitignore"), "utf8")).toBe("*\n");
    }
    expect(fs.existsSync(join(folder, ".gitignore"))).toBe(false);
  });

  test("cannot be opened twice", async ({ folder, defer }) => {
    defer((await openDataDir(folder)).release);

    await expect(openDataDir(folder)).rejects.toThrow(/another deephost is using it/);
  });

  test("names a damaged key and leaves it as it is", async ({ folder }) => {
    await writeFile(join(folder, "secret-key"), "abc");

    await expect(openDataDir(folder)).rejects.toThrow(/secret-key must hold 64 hex digits/);

    expect(await readFile(join(folder, "secret-key"), "utf8")).toBe("abc");
  });
});
