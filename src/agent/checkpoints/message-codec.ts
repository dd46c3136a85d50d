import { createHash } from "node:crypto";
import {
  AIMessage,
  type BaseMessage,
  ChatMessage,
  FunctionMessage,
  HumanMessage,
  RemoveMessage,
  SystemMessage,
  ToolMessage,
} from "@langchain/core/messages";

/** The stored form of a message: its type and these fields as plain JSON, less the empty ones. Nothing in it is revived. */
const FIELDS = [
  "id",
  "name",
  "role",
  "content",
  "tool_calls",
  "invalid_tool_calls",
  "tool_call_id",
  "status",
  "artifact",
  "metadata",
  "usage_metadata",
  "additional_kwargs",
  "response_metadata",
] as const;

/** Fields that a constructor fills with an empty list or object. */
const DEFAULTED = new Set<string>(["tool_calls", "invalid_tool_calls", "additional_kwargs", "response_metadata"]);

const CLASSES: Record<string, new (fields: never) => BaseMessage> = {
  human: HumanMessage,
  tool: ToolMessage,
  system: SystemMessage,
  function: FunctionMessage,
  generic: ChatMessage,
  remove: RemoveMessage,
};

/** A content block's `data` may be bytes or base64. Bytes are converted, since JSON cannot hold them. */
function withBase64(block: unknown): unknown {
  const data = (block as { data?: unknown } | null)?.data;
  return data instanceof Uint8Array ? { ...(block as object), data: Buffer.from(data).toString("base64") } : block;
}

export function encodeMessage(message: BaseMessage): { digest: string; body: string } {
  const stored: Record<string, unknown> = { type: message.type };
  for (const field of FIELDS) {
    const value: unknown = Reflect.get(message, field);
    if (!(DEFAULTED.has(field) && Object.keys(value ?? {}).length === 0)) stored[field] = value;
  }
  if (Array.isArray(message.content)) stored.content = message.content.map(withBase64);
  const body = JSON.stringify(stored);
  return { digest: createHash("sha256").update(body).digest("base64url").slice(0, 22), body };
}

export function decodeMessage(body: unknown): BaseMessage {
  const { type, ...fields } = body as { type: string };
  // Without a list of calls, the constructor would parse them from the provider's copy in `additional_kwargs`.
  if (type === "ai") return new AIMessage({ tool_calls: [], ...fields });
  return new (CLASSES[type] ?? ChatMessage)((type in CLASSES ? fields : { role: type, ...fields }) as never);
}
