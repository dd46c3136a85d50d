import type { IncomingHttpHeaders } from "node:http";

/** The text of a message's content, whether a string or blocks. */
export function textOf(content: unknown): string {
  return Array.isArray(content) ? content.map((block) => block.text ?? "").join("") : String(content ?? "");
}

/** A message as OpenAI's protocol has it. */
interface ChatMessage {
  role: string;
  content?: unknown;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export interface ChatBody {
  model: string;
  messages: ChatMessage[];
  tools?: { function: { name: string } }[];
  stream?: boolean;
  [option: string]: unknown;
}

/** A chat completion request, with the parts that tests ask about laid out. */
export interface ModelRequest {
  body: ChatBody;
  headers: IncomingHttpHeaders;
  messages: ChatMessage[];
  systemPrompt: string;
  userTexts: string[];
  toolResults: string[];
  toolNames: string[];
  /** Becomes true when the caller hangs up before the reply is complete. */
  aborted: boolean;
}

export function readRequest(body: ChatBody, headers: IncomingHttpHeaders): ModelRequest {
  const { messages, tools } = body;
  const textsOf = (...roles: string[]): string[] =>
    messages.filter(({ role }) => roles.includes(role)).map(({ content }) => textOf(content));
  return {
    body,
    headers,
    messages,
    systemPrompt: textsOf("system", "developer").join("\n"),
    userTexts: textsOf("user"),
    toolResults: textsOf("tool"),
    toolNames: tools?.map((tool) => tool.function.name) ?? [],
    aborted: false,
  };
}

/** The reason that OpenAI would give for refusing this request, if there is one. */
export function findRefusal({ messages, toolNames }: ModelRequest): string | undefined {
  const badName = toolNames.find((name, at) => !/^[\w-]{1,64}$/.test(name) || toolNames.indexOf(name) < at);
  if (badName !== undefined) return `The tool name "${badName}" is illegal or repeated.`;
  let unanswered: string[] = [];
  for (const [at, { role, content, tool_calls, tool_call_id = "" }] of messages.entries()) {
    if (role === "tool") {
      if (!unanswered.includes(tool_call_id)) return `messages[${at}] answers no open tool call.`;
      unanswered = unanswered.filter((id) => id !== tool_call_id);
    } else if (unanswered.length > 0) {
      break;
    } else if (tool_calls?.length === 0 || (!tool_calls && content == null)) {
      return `messages[${at}] has an empty list of tool calls, or neither calls nor content.`;
    } else {
      unanswered = tool_calls?.map(({ id }) => id) ?? [];
    }
  }
  return unanswered.length > 0 ? `These tool calls have no result: ${unanswered.join(", ")}.` : undefined;
}
