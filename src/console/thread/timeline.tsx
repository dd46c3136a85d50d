import { useQuery } from "@tanstack/react-query";
import { memo, type ReactNode, useMemo } from "react";
import { type ThreadEvent, textOf } from "../../client/index.ts";
import { countOf, excerpt, formatCost, formatCount, formatDuration } from "../format.ts";
import { Empty } from "../parts/feedback.tsx";
import { Some } from "../parts/page.tsx";
import { RunBadge } from "../parts/status.tsx";
import { useNow, When } from "../parts/time.tsx";
import { useClient } from "../session.ts";
import { ModelCallsButton } from "./model-calls.tsx";
import { type RunSpans, spansOf } from "./spans.ts";

function Run({ threadId, run }: { threadId: string; run: RunSpans }): ReactNode {
  const { runId, message, pausedMs, start, end, ending, spans } = run;
  const now = useNow(end ? 0 : 500);
  const last = end ?? spans.reduce((latest, span) => Math.max(latest, span.end ?? span.start), now);
  const share = (ms: number): string => `${(100 * ms) / Math.max(1, last - start)}%`;
  const resumed = pausedMs === undefined ? "Resumed" : `Resumed after ${formatDuration(pausedMs)}`;
  return (
    <section className="run">
      <div className="row">
        <h3 className="clip">{message ? excerpt(textOf(message.content)) : resumed}</h3>
        <RunBadge run={ending ?? { status: "running", stop_reason: null }} />
        <ModelCallsButton threadId={threadId} runId={runId} />
      </div>
      <small>
        {formatDuration(last - start)}
        {ending &&
          ` · ${formatCount(ending.usage.input_tokens)} tokens in, ${formatCount(ending.usage.output_tokens)} out`}
        {ending && ` · ${countOf(ending.usage.model_calls, "model call")} · ${formatCost(ending.usage)}`}
      </small>
      {ending?.error && <p data-tone="bad">{ending.error.detail}</p>}
      <Some of={spans} step={100}>
        {(shown) =>
          shown.map((span) => (
            <div key={span.key} className="span" data-kind={span.fault ?? span.kind}>
              <span className="clip" title={span.label} style={{ paddingLeft: span.depth * 10 }}>
                {span.label}
              </span>
              <div>
                <i style={{ marginLeft: share(span.start - start), width: share((span.end ?? last) - span.start) }} />
              </div>
              <small title={formatDuration((span.end ?? last) - span.start)}>
                {span.kind !== "wait" && (span.fault ?? formatDuration((span.end ?? last) - span.start))}
              </small>
            </div>
          ))
        }
      </Some>
    </section>
  );
}

/** The failures of runs whose events are not shown. A run keeps its error for as long as its thread lives. */
function EarlierFailures({ threadId, shown }: { threadId: string; shown: RunSpans[] }): ReactNode {
  const client = useClient();
  const { data = [] } = useQuery({
    queryKey: ["runs", threadId],
    queryFn: () => client.runs.list(threadId).all(),
    staleTime: "static",
    gcTime: 0,
  });
  const failed = data.filter(({ error, run_id }) => error && !shown.some(({ runId }) => runId === run_id)).reverse();
  return (
    <Some of={failed} step={10}>
      {(runs) =>
        runs.map(({ run_id, updated_at, error }) => (
          <section key={run_id} className="run">
            <h3>
              A run failed <When at={updated_at} />
            </h3>
            <p data-tone="bad">{error?.detail}</p>
          </section>
        ))
      }
    </Some>
  );
}

export const Timeline = memo(function Timeline({
  threadId,
  events,
}: {
  threadId: string;
  events: ThreadEvent[];
}): ReactNode {
  const runs = useMemo(() => spansOf(events).reverse(), [events]);
  return (
    <>
      {runs.length === 0 && (
        <Empty icon="chart" title="No recent runs">
          Each run's model calls, tools and subagents appear here, for as long as its events are kept.
        </Empty>
      )}
      <Some of={runs} step={10}>
        {(shown) => shown.map((run) => <Run key={run.runId} threadId={threadId} run={run} />)}
      </Some>
      <EarlierFailures threadId={threadId} shown={runs} />
    </>
  );
});
