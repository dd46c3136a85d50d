import pg from "pg";
import { fileTools } from "../../src/agent/files/tools.ts";
import { createFairQueue } from "../../src/concurrency/fair-queue.ts";
import { asTenant, type Transact } from "../../src/db/transaction.ts";
import { take } from "../../src/files/reading.ts";
import { openTree } from "../../src/files/tree.ts";
import { test as base, describeOnPostgres, expect } from "../support/index.ts";

/** A tree on a connection of its own, which counts the index entries and rows of `files` that Postgres visits. */
async function openCountedTree(url: string, tenantId: string, threadId: string, userId: string | null = null) {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const places = createFairQueue("connections", 1);
  const pool = new pg.Pool({ connectionString: url, max: 1, pipeline: true, types });
  const roles = { tenant: "deephost_tenant", user: "deephost_user" };
  const VISITS = `select sum(pg_stat_get_xact_tuples_returned(oid))::int as visits from pg_class
    where oid = 'files'::regclass or oid in (select indexrelid from pg_index where indrelid = 'files'::regclass)`;
  let visits = 0;
  const transact: Transact = (work) =>
    asTenant(
      { pool, roles, places, statementMs: 0 } as never,
      { tenantId, userId, folders: ["tenant:/"] },
      async (tx) => {
        const before = (await tx.query(VISITS)).rows[0]?.visits;
        const result = await work(tx);
        visits += (await tx.query(VISITS)).rows[0]?.visits - before;
        return result;
      },
    );
  const tree = openTree({ transact, threadId, userId, agent: "main", mounts: {}, permissions: [], readOnly: false });
  return {
    tree,
    transact,
    close: () => pool.end(),
    /** Adds `count` empty files, whose paths are the SQL expression `path` of `n`. */
    fill: (count: number, path: string) =>
      transact((tx) =>
        tx.query(
          `insert into files (scope, owner, thread_id, path, depth, reversed_path, size, etag, content)
           select 'thread', $1::text, $1::uuid, path, cardinality(string_to_array(path, '/')) - 1, reverse(path), 0, '', ''
           from (select ${path} as path from generate_series(1, $2) n) paths`,
          [threadId, count],
        ),
      ),
    async measure<T>(work: () => Promise<T>) {
      visits = 0;
      return { result: await work(), visits };
    },
  };
}

const test = base.extend<{ open: (userId?: string) => ReturnType<typeof openCountedTree> }>({
  open: ({ server, tenant, defer }, use) =>
    use(async (user_id) => {
      const thread = await tenant.newThread({ user_id });
      const opened = await openCountedTree(server.storage.DATABASE_URL as string, tenant.id, thread.id, user_id);
      defer(opened.close);
      return opened;
    }),
});

const pathsOf = async (items: AsyncIterable<{ path: string }>) => (await take(items, 1e6)).map(({ path }) => path);

describeOnPostgres("the tree", () => {
  test("a small result costs the same among 10,000 files as among 1,000", async ({ open }) => {
    const costs = [];
    for (const count of [1000, 10_000]) {
      const { tree, fill, measure } = await open();
      await fill(count, "'/bulk/' || n % 10 || '/' || n || '.txt'");
      await fill(3, "'/bulk/5/' || n || '.md'");
      await fill(3, "'/top' || n || '.txt'");
      costs.push([
        await measure(() => pathsOf(tree.ls("/"))),
        await measure(() => pathsOf(tree.ls("/bulk"))),
        await measure(() => pathsOf(tree.glob("**/*.{md,pdf}"))),
        await measure(() => pathsOf(tree.glob("*.txt"))),
        await measure(() => pathsOf(tree.glob("/top*"))),
        await measure(async () => [(await tree.read("/bulk/7/77.txt")).path]),
        await measure(async () => [(await tree.write("/bulk/7/new", "")).path]),
        await measure(async () => [await tree.delete("/bulk/7/77.txt")]),
      ]);
    }

    const [small = [], large = []] = costs;
    expect(large.map(({ result }) => result.length)).toEqual([6, 10, 3, 3, 3, 1, 1, 1]);
    for (const [index, { visits }] of large.entries()) {
      expect(visits, `operation ${index}`).toBeLessThanOrEqual(Math.min(250, (small[index]?.visits ?? 0) + 5));
    }
    expect(large[0]?.visits).toBeGreaterThan(0);
  });

  test("lists of many pages have each entry once, in order", async ({ open }) => {
    const { tree, fill } = await open();
    await fill(1100, "'/d' || n || '/a.txt'");
    await fill(1100, "'/z' || n || '.log'");
    await fill(600, "'/d' || n || '/b.md'");
    const numbered = (count: number, name: (n: number) => string) =>
      Array.from({ length: count }, (_, n) => name(n + 1));

    const entries = [
      ...numbered(1100, (n) => `/d${n}/`),
      ...numbered(1100, (n) => `/z${n}.log`),
      "/memories/",
      "/skills/",
    ];
    expect(await pathsOf(tree.ls("/"))).toEqual(entries.sort());
    expect(await pathsOf(tree.glob("**/*.md"))).toEqual(numbered(600, (n) => `/d${n}/b.md`).sort());
    expect(await pathsOf(tree.glob("**/*.txt"))).toEqual(numbered(1100, (n) => `/d${n}/a.txt`).sort());
  });

  test("Postgres shows an end user only their own files and the shared ones that they were granted", async ({
    open,
    tenant,
  }) => {
    const [ann, bob] = [await open("ann"), await open("bob")];
    await tenant.put("/files/shared", "x");
    await Promise.all(["/ann", "/memories/ann"].map((path) => ann.tree.write(path, "x")));
    await Promise.all(["/bob", "/memories/bob"].map((path) => bob.tree.write(path, "x")));

    const { rows } = await ann.transact((tx) => tx.query("select path from files order by path"));

    expect(rows.map(({ path }) => path)).toEqual(["/ann", "/memories/ann", "/shared"]);
    const theft = ann.transact((tx) => tx.query("update files set owner = 'bob' where scope = 'user'"));
    await expect(theft).rejects.toThrow(/row-level security/);
  });

  test("only the tools that change nothing may run again after a crash", async ({ open }) => {
    const tools = fileTools((await open()).tree, 1000, { tenantId: "", signal: new AbortController().signal }) as {
      name: string;
      metadata?: { idempotent?: boolean };
    }[];

    expect(tools.filter((tool) => tool.metadata?.idempotent).map(({ name }) => name)).toEqual([
      "ls",
      "read_file",
      "glob",
      "grep",
    ]);
  });
});
