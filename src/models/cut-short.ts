import type { BaseMessage } from "@langchain/core/messages";

/** Finish reasons that say that a limit or a filter stopped the model. */
export const CUT_SHORT =
  /length|max_tokens|max_output_tokens|context_window|content_filter|safety|recitation|guardrail|refusal|prohibited_content|blocklist|spii|language|sensitive|^other$/i;

/** A reply's finish reason, if it is a limit or a filter that stopped the model. */
export function cutReasonOf(message: BaseMessage | undefined): string | undefined {
  // An operator's graph has LangChain's own clients, of which Anthropic's uses the second name.
  const { finish_reason, stop_reason } = Object(message?.response_metadata);
  const reason = String(finish_reason ?? stop_reason ?? "");
  return CUT_SHORT.test(reason) ? reason : undefined;
}
