import type { Duplex } from "node:stream";
import fc from "fast-check";
import type pg from "pg";
import { pino } from "pino";
import { beforeAll, test, vi } from "vitest";
import { readSettings } from "../../src/config.ts";
import { batch } from "../../src/db/batch.ts";
import type { Database } from "../../src/db/database.ts";
import { openDatabase } from "../../src/db/open.ts";
import { onlyRow, type Queryable } from "../../src/db/queryable.ts";
import { asSystem, asTenant } from "../../src/db/transaction.ts";
import { DatabaseUnavailable } from "../../src/errors.ts";
import {
  ADMIN_KEY,
  assertProperty,
  createDatabase,
  createStorage,
  describe,
  expect,
  hasPostgres,
  pgBouncerProgram,
  SECRET_KEY,
  startPgBouncer,
  until,
} from "../support/index.ts";

const [DIVISION_BY_ZERO, SYNTAX_ERROR, UNIQUE_VIOLATION, NO_SUCH_STATEMENT] = ["22012", "42601", "23505", "26000"];
const TIMED_OUT = "57014";

async function createPooledStorage(): ReturnType<typeof createStorage> {
  const database = await createDatabase();
  const bouncer = await startPgBouncer(database.url);
  return { storage: { DATABASE_URL: bouncer.url }, drop: () => bouncer.close().then(database.drop) };
}

/** `asSystem`, with the commit in the same batch as the work. */
const inOneRoundTrip: typeof asSystem = async (db, work) =>
  (await asSystem(db, (tx, commit) => batch([() => work(tx, commit), commit])))[0];

/** Hands on the next error, and all behind it, as a later read of the socket would. */
function delayFirstError(connection: pg.Connection) {
  const emit = connection.emit.bind(connection);
  const held = [];
  const spy = vi.spyOn(connection, "emit").mockImplementation((name, ...args) => {
    if (name !== "errorMessage" && held.length === 0) return emit(name, ...args);
    if (held.push(() => emit(name, ...args)) > 1) return true;
    setImmediate(() => {
      spy.mockRestore();
      for (const handOn of held) handOn();
    });
    return true;
  });
}

const ROUTES = [
  { name: "a session of its own", create: createStorage, pooled: false },
  { name: "PgBouncer in transaction mode", create: createPooledStorage, pooled: true },
];

for (const { name, create, pooled } of ROUTES) {
  describe.skipIf(pooled && !(hasPostgres && pgBouncerProgram))(`statements that travel together, on ${name}`, () => {
    let db: Database;

    beforeAll(async () => {
      const { storage, drop } = await create();
      const env = { ...storage, DEEPHOST_ADMIN_KEY: ADMIN_KEY, DEEPHOST_SECRET_KEY: SECRET_KEY };
      // With one connection, each transaction meets what the last one left.
      db = await openDatabase({ ...readSettings(env), poolSize: 1 }, pino({ level: "silent" }));
      await db.pool.query("create table deephost.marks (n serial, mark text unique deferrable initially deferred)");
      return () => db.close().then(drop);
    });

    const mark = (tx: Queryable, text: string) => tx.query("insert into marks (mark) values ($1)", [text]);
    const divide = (tx: Queryable, by: number) => tx.query("select 6 / $1::int as share", [by]);
    const takeMarks = async () =>
      (
        await db.pool.query("with taken as (delete from deephost.marks returning *) select mark from taken order by n")
      ).rows.map(({ mark }) => mark);

    test("each gets its own rows and count, the first time and again", async () => {
      expect(db.prepares).toBe(hasPostgres && !pooled);
      for (let round = 0; round < 2; round++) {
        const results = await inOneRoundTrip(db, (tx) =>
          batch([
            () => tx.query("select n, null as nothing from generate_series(1, $1::bigint) n", [2]),
            () => mark(tx, "kept"),
            () => tx.query("select n, null as nothing from generate_series(1, $1::bigint) n", [0]),
            () => tx.query("select $1::bytea as bytes, $2::text[] as list", [Buffer.from([0, 255]), ['a"\\', null]]),
          ]),
        );
        expect(results).toEqual([
          { command: "SELECT", rowCount: 2, rows: [1, 2].map((n) => ({ n, nothing: null })) },
          { command: "INSERT", rowCount: 1, rows: [] },
          { command: "SELECT", rowCount: 0, rows: [] },
          { command: "SELECT", rowCount: 1, rows: [{ bytes: Buffer.from([0, 255]), list: ['a"\\', null] }] },
        ]);
        expect(await takeMarks()).toEqual(["kept"]);
      }
    });

    test.for([
      ["when it runs", DIVISION_BY_ZERO, "select 1 / (random() * 0)::int"],
      ["when it is parsed", SYNTAX_ERROR, "selec 1"],
    ])("one that fails %s undoes the rest, which work afterwards", async ([, code, failing]) => {
      for (const [n, transact] of [asSystem, inOneRoundTrip].entries()) {
        const [before, behind] = [`select '${code} ${n} before' as text`, `select '${code} ${n} behind' as text`];
        const attempt = transact(db, (tx) =>
          batch([
            () => mark(tx, "before"),
            () => tx.query(before),
            () => tx.query(failing),
            () => tx.query(behind),
            () => mark(tx, "behind"),
          ]),
        );
        await expect(attempt).rejects.toMatchObject({ code });

        const again = await transact(db, (tx) => batch([() => tx.query(before), () => tx.query(behind)]));
        expect(again.map((result) => onlyRow(result).text)).toEqual([`${code} ${n} before`, `${code} ${n} behind`]);
        expect(await takeMarks()).toEqual([]);
      }
    });

    /** A step that marks `name` and a number, awaits the answer and `pauses` more promises, and goes on. */
    const marking = (tx: Queryable, name: string, rounds: number, pauses: number) => async () => {
      for (let round = 0; round < rounds; round++) {
        await mark(tx, `${round} ${name}`);
        for (let pause = 0; pause < pauses; pause++) await null;
      }
      return name;
    };

    test("a batch runs each round of its steps in the order written, nested or not", async () => {
      const step = fc.record({ rounds: fc.nat(3), pauses: fc.nat(20) });
      const property = fc.asyncProperty(fc.array(fc.array(step, { maxLength: 3 }), { maxLength: 3 }), async (shape) => {
        const groups = shape.map((group, g) => group.map((one, n) => ({ ...one, name: `${g}.${n}` })));

        const results = await asSystem(db, (tx) =>
          batch(groups.map((group) => () => batch(group.map((one) => marking(tx, one.name, one.rounds, one.pauses))))),
        );

        expect(results).toEqual(groups.map((group) => group.map(({ name }) => name)));
        expect(await takeMarks()).toEqual(
          [0, 1, 2].flatMap((round) =>
            groups.flat().flatMap(({ name, rounds }) => (round < rounds ? `${round} ${name}` : [])),
          ),
        );
      });
      await assertProperty(property, { seed: 1, numRuns: 40 });
    });

    test("a batch fails as the first step written does, of those that fail at the same answer", async () => {
      const failing = (tx: Queryable, name: string, pauses: number) => () =>
        marking(tx, name, 1, pauses)().then(() => Promise.reject(new Error(name)));

      const attempt = asSystem(db, (tx) => batch([failing(tx, "slow", 20), failing(tx, "quick", 0)]));

      await expect(attempt).rejects.toThrow("slow");
      expect(await takeMarks()).toEqual([]);
    });

    test("a step cannot send more behind the commit of its batch", async () => {
      const attempt = asSystem(db, (tx, commit) => batch([marking(tx, "step", 2, 0), commit]));

      await expect(attempt).rejects.toThrow("The transaction has ended.");
      expect(await takeMarks()).toEqual(["0 step"]);
    });

    test("one whose first use failed works with other values", async () => {
      await expect(asSystem(db, (tx) => divide(tx, 0))).rejects.toMatchObject({ code: DIVISION_BY_ZERO });
      const twice = asSystem(db, (tx) => batch([() => divide(tx, 2), () => divide(tx, 0)]));
      await expect(twice).rejects.toMatchObject({ code: DIVISION_BY_ZERO });

      expect(onlyRow(await asSystem(db, (tx) => divide(tx, 3)))).toEqual({ share: 2 });
    });

    test("work that swallows a failure commits nothing and signals nothing", async () => {
      let effects = 0;
      const attempt = asSystem(db, async (tx) => {
        tx.afterCommit(() => effects++);
        await mark(tx, "before");
        await divide(tx, 0).catch(() => {});
        await mark(tx, "behind").catch(() => {});
      });

      await expect(attempt).rejects.toMatchObject({ code: DIVISION_BY_ZERO });
      expect(await takeMarks()).toEqual([]);
      expect(effects).toBe(0);
    });

    test("work that throws with statements unsent commits none of them", async () => {
      for (const transact of [asSystem, inOneRoundTrip]) {
        const attempt = transact(db, async (tx) => {
          void mark(tx, "unsent");
          throw new Error("Changed its mind.");
        });

        await expect(attempt).rejects.toThrow("Changed its mind.");
        expect(await takeMarks()).toEqual([]);
      }
    });

    test("one whose values cannot be encoded keeps its batch from committing", async () => {
      const attempt = inOneRoundTrip(db, (tx) =>
        batch([() => mark(tx, "before"), () => tx.query("select $1::json", [{ big: 1n }])]),
      );

      await expect(attempt).rejects.toBeInstanceOf(TypeError);
      expect(await takeMarks()).toEqual([]);
    });

    test("a commit that Postgres refuses is a failure", async () => {
      const attempt = inOneRoundTrip(db, (tx) => batch([() => mark(tx, "same"), () => mark(tx, "same")]));

      await expect(attempt).rejects.toMatchObject({ code: UNIQUE_VIOLATION });
      expect(await takeMarks()).toEqual([]);
    });

    test("a failure leaves neither role nor tenant on the connection", async () => {
      const attempt = asTenant(db, { tenantId: crypto.randomUUID(), userId: "ann" }, (tx) => divide(tx.tenantWide, 0));
      await expect(attempt).rejects.toMatchObject({ code: DIVISION_BY_ZERO });

      const { rows } = await db.pool.query(
        "select current_setting('role') as role, coalesce(current_setting('deephost.tenant_id', true), '') as tenant",
      );
      expect(rows).toEqual([{ role: "none", tenant: "" }]);
    });

    // Only a prepared `begin` can be made to fail at will.
    if (hasPostgres && !pooled)
      test("none runs behind a `begin` that failed, and the next one works", async () => {
        const scope = { tenantId: crypto.randomUUID() };
        await asTenant(db, scope, (tx) => divide(tx, 1));
        await db.pool.query("deallocate all");

        const attempt = asTenant(db, scope, async (tx) => {
          // By now the first statements have left, and its answer cannot be back.
          for (let tick = 0; tick < 5; tick++) await new Promise((resolve) => process.nextTick(resolve));
          await tx.query("insert into deephost.marks (mark) values ('with the rights of the login')");
        });

        await expect(attempt).rejects.toMatchObject({ code: NO_SUCH_STATEMENT });
        expect(await takeMarks()).toEqual([]);
        expect(onlyRow(await asSystem(db, (tx) => divide(tx, 3)))).toEqual({ share: 2 });
      });

    test.skipIf(!hasPostgres).for([
      ["a statement", "at once"],
      ["a statement", "once that has left"],
      ["the commit", "at once"],
      ["the commit", "once that has left"],
    ])("a timeout behind the last answer fails %s that follows, if it arrives %s", async ([next, when]) => {
      let socket: Duplex;
      db.pool.once("acquire", ({ connection }) => {
        socket = connection.stream;
        if (when !== "at once") delayFirstError(connection);
      });
      const overdue = `select from pg_stat_activity where datname = current_database()
          and query like 'insert%repeat%' and state <> 'idle' and query_start < now() - interval '600 ms'`;

      const attempt = asSystem(db, async (tx) => {
        await tx.query("set local statement_timeout = 500");
        // Postgres does not look at the time while it waits to send these rows.
        socket.pause();
        const sending = tx.query("insert into marks (mark) values ('late') returning repeat('x', 20000000)");
        const waiting = until("the time limit", async () => (await db.control.query(overdue)).rowCount);
        await Promise.all([sending, waiting.finally(() => socket.resume())]);
        if (next === "a statement") await mark(tx, "behind");
      });

      await expect(attempt).rejects.toMatchObject({ code: TIMED_OUT });
      await asSystem(db, (tx) => mark(tx, "next"));
      expect(await takeMarks()).toEqual(["next"]);
    });

    test.skipIf(!hasPostgres)("a connection that ends between them fails the work, and is replaced", async () => {
      const attempt = inOneRoundTrip(db, (tx) =>
        batch([
          () => mark(tx, "before"),
          () => tx.query("select pg_terminate_backend(pg_backend_pid())"),
          () => mark(tx, "behind"),
        ]),
      );
      await expect(attempt).rejects.toBeInstanceOf(DatabaseUnavailable);

      await asSystem(db, (tx) => mark(tx, "next"));
      expect(await takeMarks()).toEqual(["next"]);
    });
  });
}
