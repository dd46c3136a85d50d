import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { sendJson, serveLoopback } from "./loopback.ts";
import { findRefusal, type ModelRequest, readRequest, textOf } from "./model-requests.ts";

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

/** What the model does once. A function also learns how often the same step was asked for before. */
export type Step = string | Reply | ((request: ModelRequest, retries: number) => Step | Promise<Step>);

export const call = (name: string, args: object | string = {}): Reply => ({ calls: [{ name, args }] });

/** Several calls in one reply. */
export const parallel = (...replies: Reply[]): Reply => ({ calls: replies.flatMap(({ calls }) => calls ?? []) });

/** Hands a script to a subagent. */
export const delegate = (subagent_type: string, description: string) => call("task", { subagent_type, description });

/** An HTTP error. `error` is OpenAI's `{ message, type, code }`. */
export const refuse = (status: number, error = {}, headers = {}): Reply => ({
  failure: { status, error: { message: `The scripted model answers ${status}.`, ...error }, headers },
});

async function respond(body: any, reply: Reply, response: ServerResponse): Promise<unknown> {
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

export type ScriptedModel = Awaited<ReturnType<typeof startModel>>;

/**
 * An OpenAI-compatible model. `script(...steps)` gives a text to send as a message, or to `delegate`. The model finds
 * the newest script in the history, and plays the step that follows the replies given since. The last step repeats.
 */
export async function startModel() {
  const scripts = new Map<string, { steps: Step[]; tries: number[]; requests: ModelRequest[] }>();

  async function choose(request: ModelRequest): Promise<Reply> {
    const play = async (step: Step, retries = 0): Promise<Reply> => {
      if (typeof step === "function") return play(await step(request, retries), retries);
      return typeof step === "string" ? { text: step } : step;
    };
    const refusal = findRefusal(request);
    if (refusal) return refuse(400, { message: refusal, type: "invalid_request_error" });
    if (request.toolNames.length === 0) return play(model.withoutTools);
    let replies = 0;
    for (const { role, content } of request.messages.toReversed()) {
      if (role === "assistant") replies++;
      const script = role === "user" && scripts.get(textOf(content).match(/\[script \d+\]/)?.[0] ?? "");
      if (!script) continue;
      const retries = script.tries[replies] ?? 0;
      script.tries[replies] = retries + 1;
      script.requests.push(request);
      return play(script.steps[replies] ?? script.steps.at(-1) ?? "", retries);
    }
    return play(model.unscripted);
  }

  const { url, close } = await serveLoopback(async (incoming, response) => {
    if (!incoming.url?.includes("/chat/completions"))
      return sendJson(response, 404, { error: { message: "No route" } });
    const request = readRequest(await json(incoming), incoming.headers);
    model.requests.push(request);
    response.on("close", () => {
      request.aborted = !response.writableEnded;
    });
    // A step that throws is the test's fault, and a 500 would hide that behind retries.
    const reply = await choose(request).catch((error) => refuse(400, { message: `The script threw ${error}` }));
    await respond(request.body, reply, response);
  });

  const model = {
    url,
    /** The value of `model` in an agent's spec. */
    spec: { name: "openai_compatible:scripted", base_url: `${url}/v1`, api_key: "${secret.MODEL_KEY}" },
    requests: [] as ModelRequest[],
    /** Set these to answer a request that offers no tools, such as for a summary, and one that holds no script. */
    withoutTools: "A summary of the conversation." as Step,
    unscripted: "No script was given." as Step,
    script(...steps: Step[]): string {
      const text = `[script ${scripts.size + 1}]`;
      scripts.set(text, { steps, tries: [], requests: [] });
      return text;
    },
    requestsFor: (script: string): ModelRequest[] => scripts.get(script)?.requests ?? [],
    close,
  };
  return model;
}
