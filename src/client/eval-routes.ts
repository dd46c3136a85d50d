import { type Listing, listing } from "./listing.ts";
import { createOnce, type Once } from "./once.ts";
import { guardedBy, type Precondition } from "./precondition.ts";
import { pause, route, type Transport } from "./transport.ts";
import type * as Wire from "./types.ts";

const [FIRST_POLL_MS, LAST_POLL_MS] = [100, 1000];

/** Datasets and evaluations: a tenant's, or under `/admin` the operator's. */
export function evalRoutes(transport: Transport, prefix: "" | "/admin") {
  const { send } = transport;
  const casePath = (dataset: string, name: string): string => prefix + route`/datasets/${dataset}/cases/${name}`;
  const get = (evalId: string, results?: "none"): Promise<Wire.Eval> =>
    send({ method: "GET", path: prefix + route`/evals/${evalId}`, query: { results } });
  return {
    datasets: {
      list: (paging?: Wire.Paging): Listing<Wire.Dataset> => listing(transport, `${prefix}/datasets`, paging),
      delete: (dataset: string): Promise<void> =>
        send({ method: "DELETE", path: prefix + route`/datasets/${dataset}` }),
    },

    cases: {
      /** Makes the dataset if it is new. With `dryRun` it gives the case and stores nothing. */
      put: (
        dataset: string,
        name: string,
        json: Wire.NewCase,
        options: Precondition & { dryRun?: boolean } = {},
      ): Promise<Wire.Case> =>
        send({
          method: "PUT",
          path: casePath(dataset, name),
          query: { dry_run: options.dryRun },
          json,
          ...guardedBy(options),
        }),
      get: (dataset: string, name: string): Promise<Wire.Case> =>
        send({ method: "GET", path: casePath(dataset, name) }),
      list: (dataset: string, paging?: Wire.Paging): Listing<Wire.CaseSummary> =>
        listing(transport, prefix + route`/datasets/${dataset}/cases`, paging),
      delete: (dataset: string, name: string): Promise<void> =>
        send({ method: "DELETE", path: casePath(dataset, name) }),
    },

    evals: {
      create: (evaluation: Wire.NewEval, once?: Once): Promise<Wire.Eval> =>
        createOnce(transport, `${prefix}/evals`, evaluation, once),
      get: (evalId: string): Promise<Wire.Eval> => get(evalId),
      /** Resolves with all results once the evaluation has ended. */
      async wait(evalId: string, onProgress?: (now: Wire.EvalSummary) => void): Promise<Wire.Eval> {
        for (let ms = FIRST_POLL_MS; ; ms = Math.min(1.5 * ms, LAST_POLL_MS)) {
          const now = await get(evalId, "none");
          onProgress?.(now);
          if (now.status !== "running") return get(evalId);
          await pause(ms, transport.signal);
        }
      },
      /** Newest first. */
      list: (query?: Wire.EvalQuery): Listing<Wire.EvalSummary> => listing(transport, `${prefix}/evals`, query),
      /** The transcript, tool calls and model calls behind the result that has this `trial`. */
      trace: (evalId: string, trial: number): Promise<Wire.EvalTrace> =>
        send({ method: "GET", path: prefix + route`/evals/${evalId}/trials/${String(trial)}` }),
      /** One of a trace's `model_calls`, with its request and its reply. */
      modelCall: (evalId: string, trial: number, callId: string): Promise<Wire.ModelCallDetail> =>
        send({ method: "GET", path: prefix + route`/evals/${evalId}/trials/${String(trial)}/calls/${callId}` }),
      cancel: (evalId: string): Promise<Wire.EvalSummary> =>
        send({ method: "POST", path: prefix + route`/evals/${evalId}/cancel`, repeatable: true }),
      delete: (evalId: string): Promise<void> => send({ method: "DELETE", path: prefix + route`/evals/${evalId}` }),
    },
  };
}
