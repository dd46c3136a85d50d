import { z } from "zod";
import { JsonObject, Label, Timestamp } from "../schema/common.ts";

const Block = z.looseObject({ type: z.string() });

export const Message = z
  .object({
    id: z.string(),
    type: z.string().describe("`human`, `ai` or `tool`, or `system` where a LangGraph client sent one."),
    content: z.union([z.string(), z.array(z.unknown())]),
    tool_calls: z.array(z.object({ id: z.string(), name: z.string(), args: z.unknown() })).optional(),
    tool_call_id: z.string().optional(),
    name: z.string().optional(),
    status: z.enum(["success", "error"]).optional(),
    stopped: z.literal(true).optional().describe("The reply was cut short by a cancel."),
    cut_by: z.string().optional().describe("The finish reason of a reply that `max_tokens` or a filter cut off."),
    task_report: z
      .object({ task_id: z.string(), subagent: z.string(), status: z.string() })
      .optional()
      .describe("The server wrote this human message, to say that an async task has ended. No caller can set it."),
  })
  .meta({ id: "Message" });
export type Message = z.infer<typeof Message>;

export const TranscriptMessage = Message.extend({
  created_at: Timestamp,
  run_id: z.string().nullable().describe("Null in a copied thread, and for a message that a state update added."),
}).meta({ id: "TranscriptMessage" });
export type TranscriptMessage = z.infer<typeof TranscriptMessage>;

export const Todo = z.object({ content: z.string(), status: z.enum(["pending", "in_progress", "completed"]) });

export const MultitaskStrategy = z.enum(["enqueue", "reject", "interrupt", "rollback"]);

const MEDIA_SOURCES = ["url", "data", "base64", "id", "fileId", "file_id", "text", "source", "file", "image_url"];
const MEDIA_TYPES = ["image", "image_url", "audio", "video", "file", "document", "text-plain"];

/** A block that a provider refuses would stay in the history and fail every later turn, so it is refused here. */
const InputBlock = Block.superRefine((block, context) => {
  const refuse = (message: string, key: string): void =>
    context.addIssue({ code: "custom", message, path: [key], continue: false });
  if (block.type === "text") {
    if (typeof block.text !== "string" || block.text === "") refuse("must be text that is not empty", "text");
  } else if (!MEDIA_TYPES.includes(block.type)) refuse(`must be one of text, ${MEDIA_TYPES.join(", ")}`, "type");
  else if (!MEDIA_SOURCES.some((key) => block[key])) refuse("the block needs a url, or data with a mimeType", "data");
  else if (block.data && !block.mimeType && !block.mime_type) refuse("is required with data", "mimeType");
});

export const Content = z.union(
  [z.string().min(1, "must not be empty"), z.array(InputBlock).min(1, "must not be empty")],
  "must be text or a list of content blocks",
);

export const NewMessage = z.strictObject({
  content: Content.optional(),
  input: JsonObject.optional().describe("An update of the agent's state, in place of `content`."),
  replace: Label.optional().describe(
    "The id of a human message to go on from. With `content` it is edited, and without it is answered again.",
  ),
  context: JsonObject.optional().describe("Values for tools. They are stored encrypted and never shown to the model."),
  wait: z.boolean().optional().describe("Answer when the run has ended, or after 120 s."),
  multitask_strategy: MultitaskStrategy.optional(),
});
export type NewMessage = z.infer<typeof NewMessage>;

export const AgentState = z
  .object({
    values: JsonObject.describe("A spec's agent has `messages` and `todos`, and a graph has its own keys."),
    next: z.array(z.string()).describe("The nodes that run next."),
  })
  .meta({ id: "AgentState" });
export type AgentState = z.infer<typeof AgentState>;
