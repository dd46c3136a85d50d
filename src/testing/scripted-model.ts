import { json } from "node:stream/consumers";
import { sendJson, serveLoopback } from "./loopback.ts";
import { type ChatBody, findRefusal, type ModelRequest, readRequest, textOf } from "./model-requests.ts";
import { type Reply, refuse, respond } from "./replies.ts";

/** What the model does once. A function also learns how often the same step was asked for before. */
export type Step = string | Reply | ((request: ModelRequest, retries: number) => Step | Promise<Step>);

export interface ScriptedModel {
  url: string;
  /** The value of `model` in an agent's spec. Its `base_url` is also that of any OpenAI client. */
  spec: { name: string; base_url: string };
  /**
   * Gives a text to put in a message, or to `delegate`. The model finds the newest script in the history, and plays the
   * step that follows the replies given since. The last step repeats.
   */
  script(...steps: Step[]): string;
  /** All that the model was asked, oldest first. */
  requests: ModelRequest[];
  requestsFor(script: string): ModelRequest[];
  /** Answers a request that holds no script. */
  unscripted: Step;
  /** If set, answers every request that offers no tools, such as one for a summary. */
  withoutTools?: Step;
  close(): Promise<void>;
}

/** Starts a model on a loopback port. It speaks OpenAI's chat completions, and says what a test tells it to. */
export async function scriptedModel(): Promise<ScriptedModel> {
  const scripts = new Map<string, { steps: Step[]; tries: number[]; requests: ModelRequest[] }>();

  async function choose(request: ModelRequest): Promise<Reply> {
    const play = async (step: Step, retries = 0): Promise<Reply> => {
      if (typeof step === "function") return play(await step(request, retries), retries);
      return typeof step === "string" ? { text: step } : step;
    };
    const refusal = findRefusal(request);
    if (refusal) return refuse(400, { message: refusal, type: "invalid_request_error" });
    if (request.toolNames.length === 0 && model.withoutTools !== undefined) return play(model.withoutTools);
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
    const request = readRequest((await json(incoming)) as ChatBody, incoming.headers);
    model.requests.push(request);
    response.on("close", () => {
      request.aborted = !response.writableEnded;
    });
    // A step that throws is the test's fault, and a 500 would hide that behind retries.
    const reply = await choose(request).catch((error) => refuse(400, { message: `The script threw ${error}` }));
    await respond(request.body, reply, response);
  });

  const model: ScriptedModel = {
    url,
    spec: { name: "openai_compatible:scripted", base_url: `${url}/v1` },
    requests: [],
    unscripted: "No script was given.",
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
