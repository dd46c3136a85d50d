import { createContext, use, useSyncExternalStore } from "react";
import { type Client, createClient, isRefusal, type Me } from "../client/index.ts";
import { forgetDrafts } from "./draft.ts";

/** A key has no `who` until the server has accepted it. Without a key, `reason` says why the last one ended. */
export interface Session {
  key?: string;
  who?: Me | "admin";
  reason?: string;
}

const listeners = new Set<() => void>();
let current: Session = JSON.parse(sessionStorage.getItem("deephost.session") ?? "{}");

/** Keeps the session for this tab alone. Drafts go with the key that wrote them. */
export function setSession(session: Session): void {
  if (session.key !== current.key) forgetDrafts();
  if (session.key) sessionStorage.setItem("deephost.session", JSON.stringify(session));
  current = session;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSession = (): Session => useSyncExternalStore(subscribe, () => current);

/** Signs in with `#key=…`, and takes it out of the address and the tab's history. */
export function takeKeyFromAddress(): void {
  if (!location.hash.startsWith("#key=")) return;
  // An admin key may hold a plus, which a query string would read as a space.
  const key = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("key");
  history.replaceState(null, "", "#/");
  if (key) setSession({ key });
}

export const clientFor = (key: string): Client =>
  createClient({ url: new URL(".", location.href).href, credential: key, retries: 2 });

/** Asks the server whose key this is. It throws if the key opens nothing. */
export async function identify(key: string): Promise<Session["who"]> {
  const client = clientFor(key);
  try {
    return await client.me();
  } catch (error) {
    if (!isRefusal(error, "unauthorized")) throw error;
  }
  try {
    await client.admin.tenants.list({ limit: 1 }).page();
    return "admin";
  } catch (error) {
    throw isRefusal(error, "unauthorized") ? new Error("This server knows no such key. It may be revoked.") : error;
  }
}

export function signOutIfRefused(error: unknown): void {
  if (isRefusal(error, "unauthorized")) setSession({ reason: `You were signed out. ${error.message}` });
}

export const ClientContext = createContext<Client | null>(null);
export const useClient = (): Client => use(ClientContext) as Client;
