import type { ReactNode } from "react";
import { Loading, ReadFailure } from "../parts/feedback.tsx";
import { Badge } from "../parts/status.tsx";
import { Arguments } from "../parts/text.tsx";
import { useThreadState } from "../queries.ts";

/** A list of messages is the conversation, which has a place of its own. */
const isConversation = ([key, value]: [string, unknown]): boolean =>
  key === "messages" && Array.isArray(value) && value.every((one) => typeof one?.type === "string");

/** The keys of a thread's state and the nodes that run next, or else `children`. */
export function State({ threadId, children }: { threadId: string; children: ReactNode }): ReactNode {
  const { data, error, refetch } = useThreadState(threadId);
  if (!data) return error ? <ReadFailure error={error} retry={refetch} /> : <Loading />;
  const entries = Object.entries(data.values).filter((entry) => !isConversation(entry));
  if (entries.length === 0) return children;
  return (
    <section className="stack" aria-label="State">
      <Arguments args={Object.fromEntries(entries)} />
      {data.next.length > 0 && (
        <div className="row">
          <small>Next</small>
          {[...new Set(data.next)].map((node) => (
            <Badge key={node}>{node}</Badge>
          ))}
        </div>
      )}
    </section>
  );
}
