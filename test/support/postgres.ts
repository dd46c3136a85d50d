import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { chown, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { unusedPort } from "./loopback.ts";
import { until } from "./waiting.ts";

/** The folder with Postgres's server programs. A client-only install has `pg_config` but no `initdb`. */
export function findPostgresPrograms(): string | undefined {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  return [
    spawnSync("pg_config", ["--bindir"], { encoding: "utf8" }).stdout?.trim(),
    ...(process.env.PATH?.split(delimiter) ?? []),
    ...versions.map((version) => join(debian, version, "bin")),
    "/usr/local/pgsql/bin",
    "/Applications/Postgres.app/Contents/Versions/latest/bin",
  ].find((folder) => folder && ["initdb", "pg_ctl", "postgres"].every((name) => existsSync(join(folder, name))));
}

/** Postgres and PgBouncer refuse to run as root. Spread this into their spawn options. */
export const unprivileged = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

/** Starts a throwaway cluster. It is removed on `close`, and also when this process is killed. */
export async function startPostgres(programs: string, { fsync = false } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "deephost-postgres-"));
  if (unprivileged) await chown(folder, unprivileged.uid, unprivileged.gid);
  const data = join(folder, "data");
  const options = { ...unprivileged, cwd: folder, env: { PATH: process.env.PATH, PGDATA: data, LC_ALL: "C" } };
  const run = (program: string, args: string[]) => promisify(execFile)(join(programs, program), args, options);

  // `read` returns when our end of the pipe closes, however that happens.
  const cleanUp = 'read _; "$0" stop -m immediate; rm -rf "$1"';
  const janitor = spawn("sh", ["-c", cleanUp, join(programs, "pg_ctl"), folder], {
    ...options,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });

  await run("initdb", ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync"]);
  const port = await unusedPort();
  // Without fsync, commits still survive a crash of Postgres, if not one of the machine.
  const settings = `-c fsync=${fsync} -p ${port} -h 127.0.0.1 -k '' -N 300`;
  const control = async (...args: string[]) => {
    await run("pg_ctl", [...args, "--wait", "--log", join(folder, "log"), "--options", settings]);
  };
  await control("start");
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const isOwner = process.env.TEST_LOGIN === "owner";
  if (isOwner) await run("psql", [url, "--command", "create role tester login createdb createrole"]);

  return {
    port,
    data,
    /** As the superuser. */
    url,
    /** As the login that makes the tests' databases, which TEST_LOGIN=owner makes one that is no superuser. */
    loginUrl: isOwner ? url.replace("postgres@", "tester@") : url,
    pid: () => Number.parseInt(readFileSync(join(data, "postmaster.pid"), "utf8"), 10),
    start: () => control("start"),
    stop: (mode: "fast" | "immediate" = "immediate") => control("stop", "--mode", mode),
    /** Ends every backend without a checkpoint, and returns when recovery is over. */
    crash: () => control("restart", "--mode", "immediate"),
    async close() {
      janitor.stdin.end();
      await once(janitor, "exit");
    },
  };
}

export const pgBouncerProgram = [...(process.env.PATH?.split(delimiter) ?? []), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync);

/** Starts PgBouncer in transaction mode in front of one database, with two connections to it. */
export async function startPgBouncer(databaseUrl: string) {
  const { hostname, port: target, username, password, pathname } = new URL(databaseUrl);
  const [folder, port] = [await mkdtemp(join(tmpdir(), "deephost-pgbouncer-")), await unusedPort()];
  if (unprivileged) await chown(folder, unprivileged.uid, unprivileged.gid);
  const login = `user=${username}${password && ` password=${decodeURIComponent(password)}`}`;
  const settings = [
    "[databases]",
    `pooled = host=${hostname} port=${target || 5432} dbname=${pathname.slice(1)} ${login}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
    "default_pool_size = 2",
    // Wipes the session after every transaction, so that code which relies on one fails every time.
    "server_reset_query_always = 1",
  ];
  await writeFile(join(folder, "settings.ini"), `${settings.join("\n")}\n`);
  const script = '"$0" settings.ini & read _; kill $!; rm -rf "$1"';
  const child = spawn("sh", ["-c", script, pgBouncerProgram as string, folder], { ...unprivileged, cwd: folder });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  await until("PgBouncer to listen", () => log.includes("process up"));
  return {
    url: `postgres://${username}@127.0.0.1:${port}/pooled`,
    async close() {
      child.stdin.end();
      await once(child, "exit");
    },
  };
}
