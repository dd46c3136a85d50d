import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pino } from "pino";
import { inject } from "vitest";
import { clientsFor } from "../../src/db/client.ts";
import { migrate } from "../../src/db/migrate.ts";
import { withRoles } from "../../src/db/roles.ts";
import { readFrozen } from "../releases/frozen.ts";
import { databaseAt, expect, startPostgres, type TestDatabase, test } from "../support/index.ts";

const PLAIN = { tenant: "deephost_tenant", user: "deephost_user", gate: "deephost_gate" };

/** A new login, with a database of its own. */
async function rent(cluster: { url: string }, login: string, rights = "createrole"): Promise<TestDatabase> {
  await databaseAt(cluster.url).sql(`create role "${login}" login ${rights}`);
  await databaseAt(cluster.url).sql(`create database "${login}" owner "${login}"`);
  return databaseAt(Object.assign(new URL(cluster.url), { username: login, pathname: login }).href);
}

const install = ({ url }: TestDatabase) => migrate(new (clientsFor(url, {}))(), pino({ enabled: false }));

const run = (program: string, ...args: string[]): string =>
  execFileSync(join(inject("postgresPrograms") as string, program), args, { encoding: "utf8" });

/** The schema with its policies and grants, apart from the names of the login and its roles. */
function schemaOf({ url }: TestDatabase): string[] {
  const dump = run("pg_dump", "--schema-only", "--schema=deephost", "--no-owner", url);
  const lines = withRoles(dump, PLAIN)
    .replaceAll(`TO ${new URL(url).username} `, "TO login ")
    .split("\n");
  return lines.filter((line) => !line.startsWith("\\")).sort();
}

/** Which roles `login` may act as, and may use the schema of `database` through. */
async function waysInto(database: TestDatabase, login: string): Promise<string[]> {
  const rows = await database.sql(
    "select rolname from pg_roles where pg_has_role($1, oid, 'member') and has_schema_privilege(oid, 'deephost', 'usage')",
    [login],
  );
  return rows.map(({ rolname }) => rolname).sort();
}

test("installations that start at once share a cluster and no role", async ({
  privatePostgres,
  startServer,
  newTenant,
  model,
}) => {
  const [staging, production] = [await rent(privatePostgres, "staging"), await rent(privatePostgres, "Prod-1")];

  const servers = await Promise.all([staging, production].map(({ storage }) => startServer({ env: storage })));

  for (const server of servers) {
    const user = await (await newTenant({}, { server })).asUser("ann");
    expect((await (await user.newThread()).ask(model.script("Done."))).output).toBe("Done.");
  }
  expect(await waysInto(staging, "staging")).toHaveLength(3);
  expect(await waysInto(staging, "Prod-1")).toEqual([]);
  expect(await waysInto(production, "staging")).toEqual([]);
});

test("a superuser's installation shares no role, whether it comes first or second", async ({ privatePostgres }) => {
  const [first, middle] = [await rent(privatePostgres, "first", "superuser"), await rent(privatePostgres, "middle")];
  await install(first);
  await install(middle);
  expect(await waysInto(first, "middle")).toEqual([]);

  await databaseAt(privatePostgres.url).sql("grant deephost_gate to middle");
  const last = await rent(privatePostgres, "last", "superuser");
  await install(last);
  expect(await waysInto(last, "middle")).toEqual([]);
});

test("no install executes a grant to current_user, which crashes Supabase's Postgres", async ({ privatePostgres }) => {
  for (const login of ["one", "two"]) {
    const client = new (clientsFor((await rent(privatePostgres, login)).url, {}))();
    const query = client.query.bind(client);
    let traps = 0;
    const trap = () => `raise exception 'crashed at grant ${++traps}'`;
    client.query = ((text: string, values: unknown[]) =>
      query(text.replace(/grant \w+ to (current|session)_user/gi, trap), values)) as never;

    await migrate(client, pino({ enabled: false }));

    expect(traps).toBe(1);
  }
});

test("what a host grants by default in the schema public opens nothing", async ({ privatePostgres, startServer }) => {
  const database = await rent(privatePostgres, "hosted");
  await database.sql("create role anon; alter default privileges in schema public grant all on tables to anon");

  await startServer({ env: database.storage });

  const readable =
    "select relname from pg_class where relacl is not null and relowner = 'hosted'::regrole and has_table_privilege('anon', oid, 'select')";
  await database.sql("create table public.their_own ()");
  expect(await database.sql(readable)).toEqual([{ relname: "their_own" }]);
  expect(await waysInto(database, "anon")).toEqual([]);
});

test("the login inherits no role, even where a role's maker would", async ({ privatePostgres }) => {
  const database = await rent(privatePostgres, "maker");
  const [setting] = await database.sql("select from pg_settings where name = 'createrole_self_grant'");
  if (setting) await database.sql("alter role maker set createrole_self_grant = 'set, inherit'");

  const { user } = await install(database);

  expect(await database.sql("select pg_has_role($1, 'usage') as inherits", [user])).toEqual([{ inherits: false }]);
});

test("a login without CREATEROLE is told what an administrator must run", async ({ privatePostgres }) => {
  const database = await rent(privatePostgres, "humble", "");

  const { message } = await install(database).catch((error) => error);
  await databaseAt(privatePostgres.url).sql(message.split("an administrator run: ")[1]);

  expect(await install(database)).toEqual(PLAIN);
});

test("a fresh database, an upgraded one and one that changed its roles are equal", async ({ privatePostgres }) => {
  const [upgraded, fresh, moved] = [
    await rent(privatePostgres, "upgraded"),
    await rent(privatePostgres, "fresh"),
    await rent(privatePostgres, "moved"),
  ];
  await upgraded.sql(readFrozen("0.1.0", "database.sql"));
  await upgraded.sql("grant deephost_tenant, deephost_user to deephost_gate; grant deephost_gate to upgraded");
  await moved.sql(readFrozen("0.1.0", "database.sql").replace(/^do \$\$ begin create role .*/gm, ""));

  expect(await install(upgraded)).toEqual(PLAIN);
  await install(fresh);
  await install(moved);

  expect(schemaOf(upgraded)).toEqual(schemaOf(fresh));
  expect(schemaOf(moved)).toEqual(schemaOf(fresh));
  expect(await waysInto(moved, "upgraded")).toEqual([]);
  expect(run("pg_dump", "--schema-only", moved.url)).not.toMatch(/deephost_(tenant|user)\b/);
});

test("a backup goes on in a cluster where its roles are another's", async ({
  privatePostgres,
  startServer,
  newTenant,
  model,
  folder,
  defer,
}) => {
  const source = await rent(privatePostgres, "shop");
  const before = await startServer({ env: source.storage });
  const tenant = await newTenant({}, { server: before });
  const thread = await tenant.newThread();
  await thread.ask(model.script("First."));
  const file = join(folder, "dump");
  run("pg_dump", "--format=custom", "--enable-row-security", `--file=${file}`, source.url);
  const elsewhere = await startPostgres(inject("postgresPrograms") as string);
  defer(elsewhere.close);
  await install(await rent(elsewhere, "neighbour"));
  const target = await rent(elsewhere, "shop");

  run("pg_restore", "--single-transaction", `--dbname=${target.url}`, file);
  const after = tenant.on(await startServer({ env: target.storage })).thread(thread.id);

  expect((await after.ask(model.script("Second."))).output).toBe("Second.");
  expect(await after.texts()).toContain("First.");
  expect(await waysInto(target, "neighbour")).toEqual([]);
});
