import { pino } from "pino";

/** Where `getLogger()` of `@langchain/langgraph-sdk/logging` looks. It throws if nothing is there. */
const KEY = Symbol.for("langgraph.api.sdk-logger");

const QUIET_LEVELS = ["help", "data", "debug", "prompt", "http", "verbose", "input", "silly"];

/** Gives a LangGraph project the logger that LangGraph's server does. Lines from `info` up go to standard output. */
export function provideGraphLogger(): void {
  const log = pino({ base: { source: "graph" } });
  const logger: Record<string, (message: unknown, ...meta: unknown[]) => unknown> = {};
  for (const level of QUIET_LEVELS) logger[level] = () => logger;
  for (const level of ["error", "warn", "info"] as const) {
    logger[level] = (message, ...meta) => {
      if (typeof message === "string") log[level](meta.length > 0 ? { meta } : {}, message);
      else log[level](Object(message));
      return logger;
    };
  }
  Object.assign(globalThis, { [KEY]: logger });
}
