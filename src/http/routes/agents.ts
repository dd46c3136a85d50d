import type { Api } from "../access.ts";
import type { Services } from "../api.ts";

export function agentRoutes(_api: Api, _services: Services): void {}
