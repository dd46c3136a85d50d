import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { type Thread, textOf } from "../../client/index.ts";
import { excerpt, hasTitle, shortId, titleOf } from "../format.ts";
import { useClient } from "../session.ts";

/** A thread without a title is named by its first message. That is read once, or again while there was none yet. */
export function ThreadTitle({ thread }: { thread: Thread }): ReactNode {
  const client = useClient();
  const { thread_id, updated_at } = thread;
  const { data, refetch } = useQuery({
    queryKey: ["opening", thread_id],
    enabled: !hasTitle(thread),
    async queryFn(): Promise<string> {
      const [saved] = (await client.messages.list(thread_id, { limit: 1 }).page()).data;
      if (saved) return excerpt(textOf(saved.content));
      // A message is in the transcript only once its run has started.
      const [first] = (await client.events.page(thread_id, { limit: 1 })).data;
      return first?.type === "run" && first.data.event === "queued" ? excerpt(textOf(first.data.message?.content)) : "";
    },
    staleTime: "static",
  });
  useEffect(() => {
    if (data === "" && updated_at) void refetch();
  }, [data, updated_at, refetch]);
  return titleOf(thread, data);
}

/** For a row that knows only the thread's id. A page has many, so the title is not kept live. */
export function ThreadLink({ threadId }: { threadId: string }): ReactNode {
  const client = useClient();
  const { data } = useQuery({
    queryKey: ["linked-thread", threadId],
    queryFn: () => client.threads.get(threadId),
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Link href={`/threads/${threadId}`}>{data ? <ThreadTitle thread={data} /> : `Thread ${shortId(threadId)}`}</Link>
  );
}
