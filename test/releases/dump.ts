import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Roles belong to the cluster, so `pg_dump` leaves them out. Another test may be creating them right now. */
const ROLES = ["deephost_gate", "deephost_tenant", "deephost_user"].map(
  (role) =>
    `do $$ begin create role ${role} nologin noinherit; ` +
    "exception when duplicate_object or unique_violation then null; end $$;",
);

/** Comments, psql's own commands, and timeouts, some of which an older Postgres does not know. */
const UNPORTABLE = /^(--.*|\\(un)?restrict .*|SET \w+_timeout = 0;|)\n/gm;

/** Schema and rows, the queue's too, as plain SQL that any superuser can run on any supported Postgres. */
export function dumpDatabase(programs: string, url: string): string {
  const options = { encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  // The queue's list of instances describes the machine that wrote it.
  const flags = ["--inserts", "--no-owner", "--exclude-table-data=deephost_queue.instance"];
  const dump = execFileSync(join(programs, "pg_dump"), [...flags, url], options)
    .replace(UNPORTABLE, "")
    .replace(/^(CREATE POLICY \w+ ON \S+ TO) postgres\b/gm, "$1 CURRENT_USER");
  return ["-- Written by `npm run freeze`.", ...ROLES, dump].join("\n");
}
