import { setTimeout as sleep } from "node:timers/promises";
import { type Span, SpanStatusCode } from "@opentelemetry/api";
import { z } from "zod";
import { batch } from "../db/batch.ts";
import { getQueueHealth } from "../db/queue-health.ts";
import { asSystem } from "../db/transaction.ts";
import type { Api } from "./access.ts";
import type { Services } from "./services.ts";

declare module "fastify" {
  interface FastifyRequest {
    span: Span;
  }
}

/** Times and traces every request, under its route's pattern: a URL holds ids, and may hold a token. */
export function observeRequests(api: Api, services: Services): void {
  api.decorateRequest("span");
  api.addHook("onRequest", (request, reply, done) => {
    const { method, headers, routeOptions } = request;
    const route = routeOptions.url ?? "unknown";
    const attributes = { "http.request.method": method, "http.route": route };
    const span = services.tracing.start(`${method} ${route}`, headers.traceparent?.toString(), attributes);
    const stopTimer = services.metrics.requests.startTimer({ method: routeOptions.url ? method : "other", route });
    request.span = span;
    // Unlike Fastify's onResponse, this also fires for a stream and for a caller who hangs up.
    reply.raw.once("close", () => {
      const status = reply.statusCode;
      stopTimer({ status });
      span.setAttributes({ "http.response.status_code": status, "deephost.tenant_id": request.caller?.tenantId });
      if (status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
      span.end();
    });
    done();
  });
}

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
      const pool = { busy: totalCount - idleCount, idle: idleCount, waiting: waitingCount };
      for (const [state, count] of Object.entries(pool)) metrics.pool.set({ state }, count);
      // The other metrics matter most while the database is away or slow, so they do not wait long for it.
      const unknown = { depth: Number.NaN, age: Number.NaN };
      const asked = asSystem(db, (tx, commit) => batch([() => getQueueHealth(tx), commit])).then(
        ([health]) => health,
        () => unknown,
      );
      const { depth, age } = await Promise.race([asked, sleep(2000, unknown, { ref: false })]);
      metrics.queueDepth.set(depth);
      metrics.queueAge.set(age);
      return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    },
  );
}
