import { isDiskFull } from "../errors.ts";
import type { Database } from "./database.ts";
import { controlQuery } from "./transaction.ts";

/** A disk that has just refused a write counts as full, even if a probe would fit. */
const QUIET_MS = 5000;

/** Whether a write of this process found Postgres's disk full, and a megabyte still does not fit. */
export async function hasFullDisk(db: Database): Promise<boolean> {
  if (db.diskFullAt === undefined) return false;
  if (Date.now() - db.diskFullAt < QUIET_MS) return true;
  db.diskFullAt = undefined;
  const probe = "create temp table disk_probe on commit drop as select repeat(' ', 1000) from generate_series(1, 1000)";
  return controlQuery(db, probe).then(() => false, isDiskFull);
}
