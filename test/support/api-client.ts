import { type Headers, requestsTo } from "./requests.ts";
import { threadClient } from "./thread.ts";

export type ApiClient = ReturnType<typeof apiClient>;

/** A client with one credential, or none. */
export function apiClient(url: string, key?: string) {
  const requests = requestsTo(url, key);
  const { ok } = requests;
  const thread = (id: string) => threadClient(requests, id);
  return {
    ...requests,
    key,
    get: (path: string) => ok("GET", path),
    post: (path: string, body: unknown = {}, headers?: Headers) => ok("POST", path, body, headers),
    put: (path: string, body: unknown, headers?: Headers) => ok("PUT", path, body, headers),
    patch: (path: string, body: unknown) => ok("PATCH", path, body),
    delete: (path: string) => ok("DELETE", path),
    thread,
    /** A new thread, of the agent `main` unless `body` names another. */
    newThread: async (body = {}) => thread((await ok("POST", "/threads", { agent: "main", ...body })).thread_id),
    /** The same server with another key or token. */
    withKey: (other?: string) => apiClient(url, other),
    /** The same credential on another replica. */
    on: (server: { url: string }) => apiClient(server.url, key),
  };
}
