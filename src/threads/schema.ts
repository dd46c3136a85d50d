import { z } from "zod";
import { Id, JsonObject, Label, Metadata, Name, PageQuery, Timestamp } from "../schema/common.ts";

const ThreadStatus = z.enum(["idle", "busy", "interrupted", "error"]);
const Version = z.int32().min(0);

export const Thread = z
  .object({
    thread_id: z.string(),
    agent: z.string(),
    agent_version: z.int().nullable().describe("The version that the thread is pinned to, if any."),
    user_id: z.string().nullable(),
    parent_thread_id: z.string().nullable().describe("Of an async task's thread, the thread that started it."),
    subagent: z.string().nullable().describe("Of an async task's thread, the subagent that works in it."),
    status: ThreadStatus,
    metadata: JsonObject,
    created_at: Timestamp,
    updated_at: Timestamp,
  })
  .meta({ id: "Thread" });
export type Thread = z.infer<typeof Thread>;

export const NewThread = z.strictObject({
  agent: Name.default("assistant"),
  agent_version: Version.nullish(),
  thread_id: Id.optional(),
  user_id: Label.nullish(),
  metadata: Metadata.default({}),
});
export type NewThread = z.infer<typeof NewThread>;

export const ThreadPatch = z.strictObject({
  metadata: Metadata.optional().describe("Merged key by key. A null removes its key."),
  agent: Name.optional().describe("The agent for later messages."),
  agent_version: Version.nullish().describe("Pins later messages to a version. Null follows the rollout."),
});
export type ThreadPatch = z.infer<typeof ThreadPatch>;

export const ThreadQuery = PageQuery.extend({
  status: ThreadStatus.optional(),
  user_id: Label.optional(),
  agent: Name.optional(),
  parent_thread_id: Id.optional(),
});
export type ThreadQuery = z.infer<typeof ThreadQuery>;
