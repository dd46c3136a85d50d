import {
  ChatOpenAICompletions,
  type ChatOpenAIFields,
  ChatOpenAIResponses,
  type OpenAIClient,
} from "@langchain/openai";
import { type Client, NO_DEADLINE_MS, NO_KEY, type Target } from "../client.ts";
import type { Exchange } from "../exchange.ts";
import { COMPLETIONS, completionMessages, readCompletions } from "./completions.ts";
import { RESPONSES, speakResponses } from "./responses.ts";

const DEFAULT_AZURE_VERSION = "2024-10-21";

/** The SDK's client is costly to make, so one serves all of a run's calls, and each request names its own way out. */
const sendAsNamed: typeof fetch = (input, init) => (init as { send: typeof fetch }).send(input, init);

function through(exchange: Exchange): OpenAIClient.RequestOptions {
  return { fetchOptions: { send: exchange.fetchWith() } as object };
}

function fieldsFor(
  { model, baseUrl, options }: Target,
  body: object,
  query?: Record<string, string>,
): ChatOpenAIFields {
  return {
    model,
    apiKey: NO_KEY,
    temperature: options.temperature,
    topP: options.top_p,
    maxTokens: options.max_tokens,
    modelKwargs: { ...body, ...options.extra_body },
    maxRetries: 0,
    timeout: NO_DEADLINE_MS,
    configuration: {
      baseURL: baseUrl.replace(/\/(chat\/completions|responses)$/, ""),
      defaultQuery: query,
      fetch: sendAsNamed,
      logLevel: "off",
    },
  };
}

interface Variant {
  /** Whether OpenAI's own rules hold: the role `developer`, and short call ids. */
  official?: boolean;
  body?: object;
  query?: Record<string, string>;
}

export function completionsClient(
  target: Target,
  { official, query, body = { reasoning_effort: target.options.reasoning_effort } }: Variant,
): Client {
  const model = new ChatOpenAICompletions(fieldsFor(target, body, query));
  return {
    model,
    dialect: official ? { ...COMPLETIONS, maxCallIdLength: 40 } : COMPLETIONS,
    async speak({ messages, tools, options }, reply, exchange) {
      const params = model.invocationParams({ ...options, tools }, { streaming: true });
      const history = completionMessages(messages, official ? target.model : undefined) as [];
      const request = { ...params, messages: history, stream: true as const };
      await readCompletions(await model.completionWithRetry(request, through(exchange)), reply);
    },
  };
}

/** Any server that speaks chat completions. */
export function compatible(target: Target): Client {
  return completionsClient(target, {});
}

export function openai(target: Target): Client {
  const { use_responses_api, base_url, reasoning_effort: effort } = target.options;
  if (!(use_responses_api ?? base_url === undefined)) return completionsClient(target, { official: true });
  const create = (body: object): ChatOpenAIResponses =>
    new ChatOpenAIResponses({ ...fieldsFor(target, body), zdrEnabled: true });
  const model = create({
    ...(effort && { reasoning: { effort } }),
    ...((effort || create({}).profile.reasoningOutput) && { include: ["reasoning.encrypted_content"] }),
  });
  return {
    model,
    dialect: RESPONSES,
    speak: (request, reply, exchange) => speakResponses(model, request, reply, through(exchange)),
  };
}

/** The model's name is the deployment's. `base_url` is the resource, its `/openai/v1` API, or one deployment. */
export function azure(target: Target): Client {
  const { baseUrl, model, options } = target;
  if (/\/v1(\/chat\/completions)?$/.test(baseUrl)) {
    return completionsClient(target, {
      official: true,
      query: options.api_version ? { "api-version": options.api_version } : undefined,
    });
  }
  const deployment = baseUrl.includes("/openai/deployments/")
    ? baseUrl
    : `${baseUrl.replace(/\/openai$/, "")}/openai/deployments/${encodeURIComponent(model)}`;
  const query = { "api-version": options.api_version ?? DEFAULT_AZURE_VERSION };
  return completionsClient({ ...target, baseUrl: deployment }, { official: true, query });
}
