import { coerceMessageLikeToMessage } from "@langchain/core/messages";
import { z } from "zod";
import { messageOf } from "../errors.ts";
import { Id, isJsonObject, JsonObject, Label, StorableText, withoutNulls } from "../schema/common.ts";
import { Content, Todo } from "./message-schema.ts";

const AnyContent = z.union([z.string(), z.array(z.looseObject({ type: z.string() }))]);

const shared = {
  id: Label.nullish(),
  name: Label.nullish(),
  // LangChain and the model clients act on these keys, so a caller may not set them.
  additional_kwargs: JsonObject.transform((given) =>
    Object.fromEntries(Object.entries(given).filter(([key]) => !/^(__|lc_|tool_calls$|function_call$)/.test(key))),
  ),
};

const ToolCall = z.object({ id: Label, name: Label, args: JsonObject });

/** A message in any of the forms that LangChain takes, as the fields that a caller may set. */
const InputMessage = z.preprocess(
  (given, context) => {
    try {
      return { ...coerceMessageLikeToMessage(given as never) };
    } catch (error) {
      const cause = isJsonObject(given) ? ` ${messageOf(error).split("\n", 1)[0]}` : "";
      context.addIssue(`must be text, or have a role and content.${cause}`);
      return z.NEVER;
    }
  },
  z.discriminatedUnion("type", [
    z.object({ ...shared, type: z.literal("human"), content: Content }),
    z.object({ ...shared, type: z.literal("system"), content: Content }),
    z.object({ ...shared, type: z.literal("ai"), content: AnyContent, tool_calls: z.array(ToolCall).optional() }),
    z.object({
      ...shared,
      type: z.literal("tool"),
      content: AnyContent,
      tool_call_id: Label,
      status: z.enum(["success", "error"]).optional(),
      artifact: z.unknown().optional(),
    }),
    z.object({ type: z.literal("remove"), id: Label }),
  ]),
);
export type InputMessage = z.infer<typeof InputMessage>;

const FileText = z.union(
  [z.string(), z.null(), z.object({ content: z.union([z.string(), z.array(z.string())]) })],
  "must be text, an object with content, or null to delete the file",
);

const stateFields = z.strictObject({
  messages: z.preprocess((given) => [given].flat(), z.array(InputMessage).max(10_000)).optional(),
  todos: z.array(Todo).max(1000).optional(),
  files: z
    .record(z.string(), FileText)
    .refine((files) => Object.keys(files).length <= 1000, "must have at most 1,000 files")
    .optional(),
});

/** All of a thread's state that a caller may set. A field that is null counts as not given. */
export const StateValues = z.preprocess((given) => withoutNulls(given), stateFields);
export type StateValues = z.infer<typeof StateValues>;

/** An update of any agent's state. It passes as it is, and `readInput` checks it once the agent is known. */
export const AnyStateValues = z
  .union([JsonObject, stateFields], "must be an object")
  .describe("A graph takes its own keys, and a spec's agent `messages`, `todos` and `files`.");

export const CheckpointId = Id.describe("A checkpoint of this thread.");

/** Names a checkpoint. `checkpoint_ns` is empty for the main agent's. */
export const CheckpointAddress = z.object({
  thread_id: Id.optional(),
  checkpoint_ns: StorableText.max(2048).optional(),
  checkpoint_id: CheckpointId.optional(),
});
export type CheckpointAddress = z.infer<typeof CheckpointAddress>;
