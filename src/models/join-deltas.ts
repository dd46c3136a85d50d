import { createParser, type EventSourceMessage } from "eventsource-parser";
import { quoteLargeIntegers } from "../json-schema/large-integers.ts";
import { fieldsOf } from "./fields.ts";

type Fields = Record<string, unknown>;

/**
 * A stream event that only appends to one string, `holder[field]`. Events with the same `stream` append to the same
 * string.
 */
interface Addition {
  stream: string;
  holder: Fields;
  field: string;
}

const COMPLETION_TEXTS = new Set(["content", "reasoning", "reasoning_content"]);
const ANTHROPIC_TEXTS = new Map<unknown, string>([
  ["text_delta", "text"],
  ["thinking_delta", "thinking"],
  ["input_json_delta", "partial_json"],
]);

function only(list: unknown): Fields {
  return Array.isArray(list) && list.length === 1 ? fieldsOf(list[0]) : {};
}

function inCompletion({ choices, usage, error, x_groq }: Fields): Addition | undefined {
  const { index, delta, finish_reason, usage: usageOfChoice } = only(choices);
  if (index || finish_reason || usage || usageOfChoice || error || x_groq) return undefined;
  const holder = fieldsOf(delta);
  const [field, other] = Object.keys(holder).filter((name) => name !== "role" && holder[name]);
  if (field === undefined || other !== undefined) return undefined;
  if (COMPLETION_TEXTS.has(field)) return { stream: field, holder, field };
  const call = only(holder.tool_calls);
  const part = fieldsOf(call.function);
  if (call.id || call.extra_content || part.name) return undefined;
  return { stream: `call ${JSON.stringify(call.index)}`, holder: part, field: "arguments" };
}

/** Recognizes the deltas of chat completions, Anthropic's messages and OpenAI's Responses. */
function additionIn(event: Fields): Addition | undefined {
  const { type, index, output_index, summary_index } = event;
  if (type === "content_block_delta") {
    const holder = fieldsOf(event.delta);
    const field = ANTHROPIC_TEXTS.get(holder.type);
    return field === undefined ? undefined : { stream: `${field} ${JSON.stringify(index)}`, holder, field };
  }
  if (typeof type !== "string" || !/^response\..*\.delta$/.test(type)) return inCompletion(event);
  return { stream: `${type} ${JSON.stringify([output_index, summary_index])}`, holder: event, field: "delta" };
}

function read({ data }: EventSourceMessage): (Addition & { json: Fields; text: string }) | undefined {
  let json: Fields;
  try {
    json = fieldsOf(JSON.parse(data));
  } catch {
    // Not JSON. The event is passed on, and the SDK reports it.
    return undefined;
  }
  const addition = additionIn(json);
  const text = addition?.holder[addition.field];
  return addition && typeof text === "string" && text !== "" ? { ...addition, json, text } : undefined;
}

function join(events: EventSourceMessage[]): EventSourceMessage[] {
  const stretches: { first: EventSourceMessage; sum: ReturnType<typeof read> }[] = [];
  for (const event of events) {
    const [last, next] = [stretches.at(-1), read(event)];
    if (next && last?.sum?.stream === next.stream && last.first.event === event.event) last.sum.text += next.text;
    else stretches.push({ first: event, sum: next });
  }
  return stretches.map(({ first, sum }) => {
    if (!sum || sum.holder[sum.field] === sum.text) return first;
    sum.holder[sum.field] = sum.text;
    return { ...first, data: JSON.stringify(sum.json) };
  });
}

function write({ event, data }: EventSourceMessage): string {
  // Some servers send a call's arguments as an object, whose 64-bit ids the SDK would round.
  const exact = /"arguments":\s*\{/.test(data) ? quoteLargeIntegers(data) : data;
  return `${event ? `event: ${event}\n` : ""}data: ${exact.replaceAll("\n", "\ndata: ")}\n\n`;
}

/**
 * Rewrites a stream of server-sent events so that consecutive deltas become one. The providers' SDKs and LangChain
 * spend CPU on each event, and a model sends one for each token. They also hide the event that closes a stream, so this
 * calls `onEnd` for it.
 */
export function joinDeltas(onEnd?: () => void): (chunk: Uint8Array, last: boolean) => Uint8Array {
  const decoder = new TextDecoder();
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  return (chunk, last) => {
    parser.feed(decoder.decode(chunk, { stream: !last }));
    // Some servers leave out the blank line after their last event.
    if (last) parser.feed("\n\n");
    if (events.some(({ event, data }) => event === "message_stop" || data.startsWith("[DONE]"))) onEnd?.();
    return Buffer.from(join(events.splice(0)).map(write).join(""));
  };
}
