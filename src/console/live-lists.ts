import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState, useSyncExternalStore } from "react";
import { type Client, isRefusal, type ListName } from "../client/index.ts";
import { useCan, useIsAdmin, useMe } from "./access.tsx";
import { signOutIfRefused, useClient } from "./session.ts";

export type LinkState = "open" | "reconnecting" | "suspended";

interface News {
  state: LinkState;
  lists?: ListName[];
}

const SUSPENDED_RETRY_MS = 2000;

function onVisibility(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** A hidden tab holds no stream. Over HTTP/1.1, six of them would use up the browser's connections. */
export const useIsHidden = (): boolean => useSyncExternalStore(onVisibility, () => document.hidden);

/** Runs `follow` again for as long as it fails because the tenant is suspended. */
export async function outlastSuspension(
  follow: () => Promise<void>,
  signal: AbortSignal,
  onSuspended?: () => void,
): Promise<void> {
  while (!signal.aborted) {
    try {
      return await follow();
    } catch (error) {
      if (!isRefusal(error, "tenant_suspended")) throw error;
      onSuspended?.();
      await new Promise((resolve) => setTimeout(resolve, SUSPENDED_RETRY_MS));
    }
  }
}

function followChanges(
  client: Pick<Client, "changes">,
  signal: AbortSignal,
  tell: (news: News) => void,
): Promise<void> {
  async function follow(): Promise<void> {
    const onState = (state: string): void => void (state === "reconnecting" && tell({ state }));
    for await (const { lists } of client.changes({ signal, onState })) tell({ state: "open", lists });
  }
  return outlastSuspension(follow, signal, () => tell({ state: "suspended" }));
}

/**
 * Reads a query again when the server names the list that its key starts with. Of the visible tabs of one key, one
 * holds the stream and tells the others, where the browser has locks.
 */
export function useLiveLists(): LinkState {
  const client = useClient();
  const queries = useQueryClient();
  const isAdmin = useIsAdmin();
  const keyId = useMe()?.key_id ?? "admin";
  const can = useCan();
  const isHidden = useIsHidden();
  const isFollowing = can("read", "manage") && !isHidden;
  const [state, setState] = useState<LinkState>("open");

  useEffect(() => {
    if (!isFollowing) return;
    const leave = new AbortController();
    const { signal } = leave;
    const channel = new BroadcastChannel(`deephost.changes.${keyId}`);
    const due = new Set<string>();
    let isReading = false;

    // A read that is under way may be older than the change, so it is awaited and then repeated.
    async function readAgain(): Promise<void> {
      isReading = true;
      for (const name of due) {
        await queries.refetchQueries({ queryKey: [name], fetchStatus: "fetching" }, { cancelRefetch: false });
        due.delete(name);
        void queries.invalidateQueries({ queryKey: [name] });
      }
      isReading = false;
    }
    function hear({ state, lists = [] }: News): void {
      setState(state);
      for (const name of lists) due.add(name);
      if (!isReading) void readAgain();
    }
    channel.onmessage = ({ data }) => hear(data);
    const lead = (): Promise<void> =>
      followChanges(isAdmin ? client.admin : client, signal, (news) => {
        hear(news);
        if (!signal.aborted) channel.postMessage(news);
      });
    (navigator.locks ? navigator.locks.request(channel.name, { signal }, lead) : lead()).catch(signOutIfRefused);
    return () => {
      leave.abort();
      channel.close();
    };
  }, [client, queries, isAdmin, keyId, isFollowing]);

  return state;
}
