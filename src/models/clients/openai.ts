import {
  ChatOpenAICompletions,
  type ChatOpenAIFields,
  ChatOpenAIResponses,
  type OpenAIClient,
} from "@langchain/openai";
import type { Adjustments } from "../adjustments.ts";
import { type Client, type ModelRequest, NO_DEADLINE_MS, NO_KEY, type Target } from "../client.ts";
import type { Exchange } from "../exchange.ts";
import { findClaude, outputLimit } from "./claude.ts";
import { COMPLETIONS, completionMessages, dialectOf, readCompletions, SHORT_CALL_IDS } from "./completions.ts";
import { RESPONSES, sendResponses } from "./responses.ts";

/** The names of OpenAI's models that reason, which an Azure deployment or a gateway may have put a prefix on. */
const REASONS = /(^|[^a-z])(o\d(?![a-z\d])|gpt-([5-9]|1\d)(?!\d|[\d.]*-chat)|codex)/i;

export function reasons({ model, options: { reasoning_effort: effort } }: Target): boolean {
  return effort === undefined ? REASONS.test(model) : effort !== "none";
}

/** The SDK's client is slow to create, so one serves all of a run's calls, and each request carries its own `fetch`. */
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
  /** What to call the output limit first, where the model's name does not tell. */
  limitName?: "max_completion_tokens";
  /** The output limit for a spec that sets none, where the provider's own default is low. */
  defaultLimit?: number;
  body?: object;
  query?: Record<string, string>;
  /** Changes the `messages` of a request. */
  rewrite?(history: object[], request: ModelRequest, adjustments: Adjustments): object[];
}

export function completionsClient(target: Target, variant: Variant): Client {
  const { official, query, body = { reasoning_effort: target.options.reasoning_effort } } = variant;
  const model = new ChatOpenAICompletions(fieldsFor(target, body, query));
  const claude = findClaude(target.model);
  const names = ["max_tokens", "max_completion_tokens"];
  if (variant.limitName || REASONS.test(target.model)) names.reverse();

  function limitField(request: ModelRequest, adjustments: Adjustments): object {
    const { options } = target;
    if (names.some((name) => options.extra_body?.[name])) return {};
    const limit = claude
      ? outputLimit(claude, options, request, adjustments)
      : (options.max_tokens ?? (variant.defaultLimit && adjustments.outputLimit(variant.defaultLimit)));
    return limit ? { [String(names[adjustments.allows("likelyLimitName") ? 0 : 1])]: limit } : {};
  }

  return {
    model,
    dialect: { ...COMPLETIONS, ...(official && { callId: SHORT_CALL_IDS }), ...dialectOf(target.model) },
    async send(request, reply, exchange, adjustments) {
      const { messages, tools, options } = request;
      const { max_tokens, max_completion_tokens, stream_options, ...params } = model.invocationParams(
        { ...options, tools },
        { streaming: true },
      );
      const history = completionMessages(messages, adjustments, official ? target.model : undefined);
      const sent = {
        ...params,
        ...(adjustments.allows("streamUsage") && { stream_options }),
        ...limitField(request, adjustments),
        ...target.options.extra_body,
        messages: (variant.rewrite?.(history, request, adjustments) ?? history) as [],
        stream: true as const,
      };
      // Through this API, OpenAI sends nothing while its model reasons.
      exchange.expectsSilence = official === true && reasons(target);
      await readCompletions(await model.completionWithRetry(sent, through(exchange)), reply);
    },
  };
}

export function responsesClient(target: Target, query?: Record<string, string>): Client {
  const model = new ChatOpenAIResponses({ ...fieldsFor(target, {}, query), zdrEnabled: true });
  const { reasoning_effort: effort, extra_body } = target.options;
  return {
    model,
    dialect: RESPONSES,
    send(request, reply, exchange, adjustments) {
      // Reasoning has words only if a summary is asked for.
      const summary = reasons(target) && adjustments.allows("reasoningSummary") ? "auto" : undefined;
      const fields = {
        ...((effort || summary) && { reasoning: { effort, summary } }),
        ...(reasons(target) &&
          adjustments.allows("encryptedReasoning") && { include: ["reasoning.encrypted_content"] }),
        ...extra_body,
      };
      return sendResponses(model, request, reply, { exchange, fields, sending: through(exchange) });
    },
  };
}

/** The API that the spec names. Otherwise the likelier one, and the other for a server that refuses it. */
export function eitherApi({ options }: Target, prefersResponses: boolean, responses: Client, chat: Client): Client {
  if (options.use_responses_api !== undefined) return options.use_responses_api ? responses : chat;
  return prefersResponses ? { ...responses, alternative: chat } : { ...chat, alternative: responses };
}

/** Any server that speaks chat completions. */
export function compatible(target: Target): Client {
  return completionsClient(target, {});
}

/** Fireworks stops a reply after 2,048 tokens unless it is given a limit. */
export function fireworks(target: Target): Client {
  return completionsClient(target, { defaultLimit: 32_768 });
}

export function openai(target: Target): Client {
  const prefersResponses = target.options.base_url === undefined || target.baseUrl.endsWith("/responses");
  return eitherApi(target, prefersResponses, responsesClient(target), completionsClient(target, { official: true }));
}
