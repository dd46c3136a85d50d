// What the scripted model can answer, and how that is sent in OpenAI's protocol.
import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { sendJson } from "./loopback.ts";
import type { ChatBody } from "./model-requests.ts";

export interface Reply {
  text?: string;
  /** String arguments are sent as they are, so they may be broken JSON. */
  calls?: { name: string; args: object | string; id?: string }[];
  /** Streams `afterWords` words, then waits. */
  hold?: { afterWords: number; until: Promise<unknown> };
  /** Drops the connection after that many words. With `hold` at the same word, it waits first. */
  cutAfterWords?: number;
  /** The pause before each word. */
  paceMs?: number;
  /** The raw `finish_reason`. Null ends the stream without one. */
  finish?: string | null;
  /** OpenAI's shape. By default 100 tokens go in and 10 come out. */
  usage?: object;
  /** The completion's id. */
  id?: string;
  failure?: { status: number; error: object; headers: Record<string, string> };
}

export const call = (name: string, args: object | string = {}): Reply => ({ calls: [{ name, args }] });

/** Several calls in one reply. */
export const parallel = (...replies: Reply[]): Reply => ({ calls: replies.flatMap(({ calls }) => calls ?? []) });

/** Hands a script to a subagent. */
export const delegate = (subagent_type: string, description: string): Reply =>
  call("task", { subagent_type, description });

/** An HTTP error. `error` is OpenAI's `{ message, type, code }`. */
export const refuse = (status: number, error = {}, headers = {}): Reply => ({
  failure: { status, error: { message: `The scripted model answers ${status}.`, ...error }, headers },
});

export async function respond(body: ChatBody, reply: Reply, response: ServerResponse): Promise<unknown> {
  const { failure, hold, usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 } } = reply;
  if (failure) return sendJson(response, failure.status, { error: failure.error }, failure.headers);
  const calls = reply.calls?.map(({ name, args, id = `call_${randomUUID().slice(-12)}` }) => ({
    id,
    type: "function",
    function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
  }));
  const { finish: finish_reason = calls ? "tool_calls" : "stop" } = reply;
  const envelope = { id: reply.id ?? `chatcmpl-${randomUUID()}`, created: 0, model: body.model };

  if (!body.stream) {
    await hold?.until;
    if (reply.cutAfterWords !== undefined) return response.destroy();
    const message = { role: "assistant", content: reply.text ?? null, tool_calls: calls };
    const choices = [{ index: 0, message, finish_reason }];
    return sendJson(response, 200, { ...envelope, object: "chat.completion", choices, usage });
  }

  const emit = (fields: object) =>
    new Promise((flushed) => {
      response.write(
        `data: ${JSON.stringify({ ...envelope, object: "chat.completion.chunk", ...fields })}\n\n`,
        flushed,
      );
    });
  const emitDelta = (delta: object) => emit({ choices: [{ index: 0, delta, finish_reason: null }] });
  response.writeHead(200, { "content-type": "text/event-stream" });
  await emitDelta({ role: "assistant", content: "" });
  const words = reply.text ? reply.text.split(/(?<=\s)(?=\S)/) : [];
  for (let sent = 0; sent <= words.length && !response.destroyed; sent++) {
    if (sent === hold?.afterWords) await hold.until;
    if (sent === reply.cutAfterWords) return response.destroy();
    if (reply.paceMs) await delay(reply.paceMs);
    if (sent < words.length) await emitDelta({ content: words[sent] });
  }
  // As with a real provider, a call's name comes first and its arguments follow.
  for (const [index, { function: fn, ...head }] of (calls ?? []).entries()) {
    await emitDelta({ tool_calls: [{ index, ...head, function: { name: fn.name, arguments: "" } }] });
    await emitDelta({ tool_calls: [{ index, function: { arguments: fn.arguments } }] });
  }
  if (finish_reason === null) return response.end();
  await emit({ choices: [{ index: 0, delta: {}, finish_reason }] });
  await emit({ choices: [], usage });
  return response.end("data: [DONE]\n\n");
}
