import { z } from "zod";
import { isReachable } from "../db/database.ts";
import { hasFullDisk } from "../db/disk.ts";
import { DISK_FULL, Problem } from "../errors.ts";
import type { Api } from "./access.ts";
import type { Services } from "./services.ts";

const probe = { config: { access: "public" }, logLevel: "warn" } as const;
const shared = { tags: ["Operations"], response: { 200: z.object({ status: z.literal("ok") }) } };

export function healthRoutes(api: Api, { db, stopping }: Services): void {
  api.get(
    "/health",
    { ...probe, schema: { ...shared, summary: "Whether the process lives", operationId: "getHealth" } },
    () => ({
      status: "ok" as const,
    }),
  );

  api.get(
    "/ready",
    { ...probe, schema: { ...shared, summary: "Whether the process can take work", operationId: "getReady" } },
    async () => {
      if (stopping.aborted) throw new Problem("unavailable", "The server is stopping.");
      if (!(await isReachable(db))) throw new Problem("unavailable", "The database cannot be reached.", 1);
      if (await hasFullDisk(db)) throw new Problem("unavailable", DISK_FULL, 30);
      return { status: "ok" as const };
    },
  );
}
