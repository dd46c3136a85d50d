import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { getQueueHealth } from "../threads/system-sql.ts";
import type { Api } from "./access.ts";
import type { Services } from "./services.ts";

export function metricsRoutes(api: Api, { db, metrics }: Services): void {
  api.get(
    "/metrics",
    {
      config: { access: "admin" },
      logLevel: "warn",
      schema: {
        summary: "Prometheus metrics of this process",
        operationId: "getMetrics",
        tags: ["Operations"],
        response: { 200: { content: { "text/plain": { schema: z.string() } } } },
      },
    },
    async (_request, reply) => {
      const { totalCount, idleCount, waitingCount } = db.pool;
      const pool = { busy: totalCount - idleCount, idle: idleCount, waiting: waitingCount + db.places.waiting() };
      for (const [state, count] of Object.entries(pool)) metrics.pool.set({ state }, count);
      // The other metrics matter most while the database is down or slow, so they do not wait long for it.
      const unknown = { depth: Number.NaN, age: Number.NaN };
      const asked = getQueueHealth(db).catch(() => unknown);
      const { depth, age } = await Promise.race([asked, sleep(2000, unknown, { ref: false })]);
      metrics.queueDepth.set(depth);
      metrics.queueAge.set(age);
      return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    },
  );
}
