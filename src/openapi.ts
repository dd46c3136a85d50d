import { pino } from "pino";
import { buildApi } from "./api.ts";
import type { Api } from "./http/access.ts";
import type { Services } from "./http/services.ts";

/** The OpenAPI document of every route. It needs no database, as no request is served. */
export async function buildOpenApi(): Promise<ReturnType<Api["swagger"]>> {
  const api = await buildApi({ log: pino({ enabled: false }) } as Services, "everything");
  try {
    await api.ready();
    return api.swagger();
  } finally {
    await api.close();
  }
}
