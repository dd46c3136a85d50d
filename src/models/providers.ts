import type { Client, Target } from "./client.ts";
import type { ModelOptions, ModelSpec } from "./schema.ts";

export interface Provider {
  /** Imports the client, so that a package loads on first use. */
  load(): Promise<(target: Target) => Client>;
  /** A package that may not be installed, as `name@version`. */
  optionalPackage?: string;
  defaultUrl?: string;
  /** The operator's variables that hold a key. The first one that is set counts. */
  keyVariables: string[];
  /** The header that carries the key as it is. Without one, the key is a bearer token. */
  keyHeader?: string;
  /** The options that only some providers take. */
  options: (keyof ModelOptions)[];
}

const openAiProtocol = async (): Promise<(target: Target) => Client> =>
  (await import("./clients/openai.ts")).compatible;

export const PROVIDERS = {
  anthropic: {
    load: async () => (await import("./clients/anthropic.ts")).anthropic,
    defaultUrl: "https://api.anthropic.com",
    keyVariables: ["ANTHROPIC_API_KEY"],
    keyHeader: "x-api-key",
    options: ["reasoning_effort", "thinking_budget"],
  },
  openai: {
    load: async () => (await import("./clients/openai.ts")).openai,
    defaultUrl: "https://api.openai.com/v1",
    keyVariables: ["OPENAI_API_KEY"],
    options: ["reasoning_effort", "use_responses_api"],
  },
  azure_openai: {
    load: async () => (await import("./clients/azure.ts")).azure,
    keyVariables: ["AZURE_OPENAI_API_KEY"],
    keyHeader: "api-key",
    options: ["reasoning_effort", "api_version", "use_responses_api"],
  },
  google: {
    load: async () => (await import("./clients/google.ts")).google,
    defaultUrl: "https://generativelanguage.googleapis.com",
    keyVariables: ["GOOGLE_API_KEY", "GEMINI_API_KEY"],
    keyHeader: "x-goog-api-key",
    options: ["reasoning_effort", "thinking_budget"],
  },
  bedrock: {
    load: async () => (await import("./clients/bedrock.ts")).bedrock,
    optionalPackage: "@langchain/aws@1.4.5",
    keyVariables: ["AWS_BEARER_TOKEN_BEDROCK"],
    options: [
      "reasoning_effort",
      "thinking_budget",
      "region",
      "aws_access_key_id",
      "aws_secret_access_key",
      "aws_session_token",
    ],
  },
  openrouter: {
    load: async () => (await import("./clients/openrouter.ts")).openrouter,
    defaultUrl: "https://openrouter.ai/api/v1",
    keyVariables: ["OPENROUTER_API_KEY"],
    options: ["reasoning_effort"],
  },
  fireworks: {
    load: async () => (await import("./clients/openai.ts")).fireworks,
    defaultUrl: "https://api.fireworks.ai/inference/v1",
    keyVariables: ["FIREWORKS_API_KEY"],
    options: ["reasoning_effort"],
  },
  baseten: {
    load: openAiProtocol,
    defaultUrl: "https://inference.baseten.co/v1",
    keyVariables: ["BASETEN_API_KEY"],
    options: ["reasoning_effort"],
  },
  groq: {
    load: async () => (await import("./clients/groq.ts")).groq,
    defaultUrl: "https://api.groq.com",
    keyVariables: ["GROQ_API_KEY"],
    options: ["reasoning_effort"],
  },
  ollama: {
    load: async () => (await import("./clients/ollama.ts")).ollama,
    defaultUrl: "http://127.0.0.1:11434",
    keyVariables: [],
    options: ["reasoning_effort"],
  },
  openai_compatible: { load: openAiProtocol, keyVariables: [], options: ["reasoning_effort"] },
} satisfies Record<string, Provider>;

export function findProvider(name: string): Provider | undefined {
  return Object.hasOwn(PROVIDERS, name) ? PROVIDERS[name as keyof typeof PROVIDERS] : undefined;
}

export interface ParsedModel {
  providerName: string;
  model: string;
  options: ModelOptions;
}

/** The name splits at the first colon, since a model's own name may hold more. */
export function parseModel(spec: ModelSpec): ParsedModel {
  const options = typeof spec === "string" ? { name: spec } : spec;
  const [providerName = "", ...rest] = options.name.split(":");
  return { providerName: providerName.trim(), model: rest.join(":").trim(), options };
}
