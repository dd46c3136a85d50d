import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Thread, textOf } from "../../client/index.ts";
import { excerpt, hasTitle, titleOf } from "../format.ts";
import { POLL_MS } from "../queries.ts";
import { useClient } from "../session.ts";

/** A thread without a title is named by its first message. That is read once, or again while there was none yet. */
export function ThreadTitle({ thread }: { thread: Thread }): ReactNode {
  const client = useClient();
  const { thread_id, updated_at, status } = thread;
  const { data } = useQuery({
    queryKey: ["opening", thread_id],
    enabled: !hasTitle(thread),
    async queryFn(): Promise<{ text?: string; asOf: string }> {
      const [first] = (await client.messages.list(thread_id, { limit: 1 }).page()).data;
      return { text: first && excerpt(textOf(first.content)), asOf: updated_at };
    },
    staleTime: "static",
    refetchInterval: ({ state: { data } }) =>
      data?.text === undefined && (status === "busy" || data?.asOf !== updated_at) && POLL_MS,
  });
  return titleOf(thread, data?.text);
}
