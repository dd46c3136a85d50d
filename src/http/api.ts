import type { Host } from "../agent/host.ts";
import type { Feed } from "../runs/feed.ts";
import type { Api } from "./access.ts";
import { guardRoutes } from "./auth.ts";
import { consoleRoutes } from "./console.ts";
import { documentRoutes } from "./docs.ts";
import { langGraphRoutes } from "./langgraph/routes.ts";
import { adminRoutes } from "./routes/admin.ts";
import { agentRoutes } from "./routes/agents.ts";
import { archiveRoutes } from "./routes/archives.ts";
import { credentialRoutes } from "./routes/credentials.ts";
import { eventRoutes } from "./routes/events.ts";
import { fileRoutes } from "./routes/files.ts";
import { healthRoutes } from "./routes/health.ts";
import { interruptRoutes } from "./routes/interrupts.ts";
import { runRoutes } from "./routes/runs.ts";
import { secretRoutes } from "./routes/secrets.ts";
import { storeRoutes } from "./routes/store.ts";
import { threadRoutes } from "./routes/threads.ts";
import { usageRoutes } from "./routes/usage.ts";
import { webhookRoutes } from "./routes/webhooks.ts";
import { createHttpServer } from "./server.ts";
import { createStreams, type OpenStream } from "./stream.ts";
import { metricsRoutes, observeRequests } from "./telemetry.ts";

/** What routes work with. They use it only while they serve a request, so that the API can be described without it. */
export interface Services extends Host {
  adminKey: string;
  feed: Feed;
  /** Fires when the process begins to stop. */
  stopping: AbortSignal;
}

export interface Streaming extends Services {
  openStream: OpenStream;
}

/** Builds the server without listening. A worker serves only what an operator needs to watch it. */
export async function buildApi(services: Services, serves: "everything" | "operations"): Promise<Api> {
  const api = await createHttpServer(services.log);
  observeRequests(api, services);
  if (serves === "everything") await documentRoutes(api);
  await guardRoutes(api, services);
  if (serves === "everything") await consoleRoutes(api);
  const tenantRoutes = [
    threadRoutes,
    runRoutes,
    interruptRoutes,
    eventRoutes,
    fileRoutes,
    storeRoutes,
    agentRoutes,
    secretRoutes,
    credentialRoutes,
    webhookRoutes,
    usageRoutes,
    adminRoutes,
    archiveRoutes,
    langGraphRoutes,
  ];
  const streaming: Streaming = { ...services, openStream: createStreams(services) };
  for (const routes of [healthRoutes, metricsRoutes, ...(serves === "everything" ? tenantRoutes : [])]) {
    // Each group has a scope of its own, for body parsers that only it accepts.
    await api.register(async (scope) => routes(scope as Api, streaming));
  }
  return api;
}
