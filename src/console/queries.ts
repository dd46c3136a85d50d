// The queries that several pages share.
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { AgentSummary, Interrupt, Key, Page, Thread } from "../client/index.ts";
import { useClient } from "./session.ts";

/** The API has no stream for a whole tenant, so lists that change by themselves are polled while the tab shows. */
export const POLL_MS = 5000;

export function useAgents(): UseQueryResult<AgentSummary[]> {
  const client = useClient();
  return useQuery({ queryKey: ["agents"], queryFn: () => client.agents.list().all() });
}

export function useKeys(): UseQueryResult<Key[]> {
  const client = useClient();
  return useQuery({ queryKey: ["keys"], queryFn: () => client.keys.list().all(), retryOnMount: false });
}

export function useThread(threadId: string): UseQueryResult<Thread> {
  const client = useClient();
  return useQuery({ queryKey: ["thread", threadId], queryFn: () => client.threads.get(threadId) });
}

/** The oldest open interrupts of all threads. */
export function useWaiting(): UseQueryResult<Page<Interrupt>> {
  const client = useClient();
  return useQuery({
    queryKey: ["interrupts", "open"],
    queryFn: () => client.interrupts.list({ limit: 30 }).page(),
    refetchInterval: POLL_MS,
  });
}
