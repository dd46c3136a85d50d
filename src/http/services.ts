import type { Host } from "../context.ts";
import type { Feed } from "../events/feed.ts";

/** What routes work with. They use it only while they serve a request, so that the API can be described without it. */
export interface Services extends Host {
  adminKey: string;
  feed: Feed;
  /** Fires when the process begins to stop. */
  stopping: AbortSignal;
}
