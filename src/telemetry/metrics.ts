import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** No label holds a value that a tenant chooses, so the number of series is fixed. */
export interface Metrics {
  registry: Registry;
  requests: Histogram<"method" | "route" | "status">;
  runsEnded: Counter<"status" | "stop_reason">;
  runsExecuting: Gauge;
  takeovers: Counter;
  firstToken: Histogram;
  modelCalls: Counter<"provider" | "outcome">;
  modelRetries: Counter;
  tokens: Counter<"provider" | "kind">;
  toolCalls: Histogram<"outcome">;
  /** These three are set when the metrics are read. */
  queueDepth: Gauge;
  queueAge: Gauge;
  pool: Gauge<"state">;
}

const SECONDS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60];

let processMetrics: Registry | undefined;

/** CPU, memory and event loop. Their collectors cannot be stopped, so all the servers of a process share them. */
function ofProcess(): Registry {
  if (!processMetrics) {
    processMetrics = new Registry();
    collectDefaultMetrics({ register: processMetrics });
  }
  return processMetrics;
}

export function createMetrics(): Metrics {
  const registry = Registry.merge([ofProcess()]);
  const named = <Label extends string>(name: string, help: string, ...labelNames: Label[]) => ({
    name: `deephost_${name}`,
    help,
    labelNames,
    registers: [registry],
    buckets: SECONDS,
  });
  return {
    registry,
    requests: new Histogram(
      named("http_request_duration_seconds", "Requests, by route pattern.", "method", "route", "status"),
    ),
    runsEnded: new Counter(
      named("runs_ended_total", "Runs whose outcome this process committed.", "status", "stop_reason"),
    ),
    runsExecuting: new Gauge(named("runs_executing", "Runs that this process is executing.")),
    takeovers: new Counter(named("run_takeovers_total", "Attempts at runs that had lost a worker.")),
    firstToken: new Histogram(
      named("time_to_first_token_seconds", "From accepting a run to its first piece of a reply."),
    ),
    modelCalls: new Counter(named("model_calls_total", "Requests that a provider accepted.", "provider", "outcome")),
    modelRetries: new Counter(named("model_retries_total", "Model calls that failed and were tried again.")),
    tokens: new Counter(named("tokens_total", "Tokens. cached_input is a part of input.", "provider", "kind")),
    toolCalls: new Histogram(named("tool_call_duration_seconds", "Tool calls that ran.", "outcome")),
    queueDepth: new Gauge(named("queue_depth", "Threads that wait for a worker, in the whole database.")),
    queueAge: new Gauge(named("queue_oldest_age_seconds", "How long the oldest of them has waited.")),
    pool: new Gauge(named("db_pool_connections", "Pooled connections, and the callers waiting for one.", "state")),
  };
}
