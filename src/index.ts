import type { Config } from "./operator/config.ts";
import { createService, type Server, type ServerOptions } from "./service.ts";

export { threadBackend } from "./agent/graphs/thread-backend.ts";
export { type RunScope, runScope } from "./agent/run-scope.ts";
export type { FileTree } from "./files/tree.ts";
export {
  type Config,
  defineConfig,
  type GraphAgent,
  type MiddlewareFactory,
  type OperatorSubagent,
} from "./operator/config.ts";
export type { Server, ServerOptions };

/** A deephost server for a program that embeds it. Its settings are the environment's, unless `options.env` is given. */
export function createServer(config: Config = {}, options: Partial<ServerOptions> = {}): Server {
  return createService(config, { ...options, env: options.env ?? process.env });
}
