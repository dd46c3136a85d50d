import type { IncomingHttpHeaders } from "node:http";

/** The text of a message's content, whether a string or blocks. */
export function textOf(content: unknown): string {
  return Array.isArray(content) ? content.map((block) => block.text ?? "").join("") : String(content ?? "");
}

export type ModelRequest = ReturnType<typeof readRequest>;

/** A chat completion request, with the parts that tests ask about laid out. */
export function readRequest(body: any, headers: IncomingHttpHeaders) {
  const messages: any[] = body.messages;
  const textsOf = (...roles: string[]) => messages.filter((m) => roles.includes(m.role)).map((m) => textOf(m.content));
  return {
    body,
    headers,
    messages,
    systemPrompt: textsOf("system", "developer").join("\n"),
    userTexts: textsOf("user"),
    toolResults: textsOf("tool"),
    toolNames: (body.tools ?? []).map((tool: any) => tool.function.name) as string[],
    /** Becomes true when the caller hangs up before the reply is complete. */
    aborted: false,
  };
}

/** The reason that OpenAI would give for refusing this request, if there is one. */
export function findRefusal({ messages, toolNames }: ModelRequest): string | undefined {
  const badName = toolNames.find((name, at) => !/^[\w-]{1,64}$/.test(name) || toolNames.indexOf(name) < at);
  if (badName !== undefined) return `The tool name "${badName}" is illegal or repeated.`;
  let unanswered: string[] = [];
  for (const [at, { role, content, tool_calls, tool_call_id }] of messages.entries()) {
    if (role === "tool") {
      if (!unanswered.includes(tool_call_id)) return `messages[${at}] answers no open tool call.`;
      unanswered = unanswered.filter((id) => id !== tool_call_id);
    } else if (unanswered.length > 0) {
      break;
    } else if (tool_calls?.length === 0 || (!tool_calls && content == null)) {
      return `messages[${at}] has an empty list of tool calls, or neither calls nor content.`;
    } else {
      unanswered = tool_calls?.map(({ id }: { id: string }) => id) ?? [];
    }
  }
  return unanswered.length > 0 ? `These tool calls have no result: ${unanswered.join(", ")}.` : undefined;
}
