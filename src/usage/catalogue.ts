// List prices, from the catalogue that ships in @pydantic/genai-prices. It fetches nothing unless it is told to.
import type { ModelPrice } from "@pydantic/genai-prices";
import { LRUCache } from "lru-cache";
import type { CalledModel } from "../models/model-watch.ts";
import type { Price } from "./prices-schema.ts";

/** The price of a call with this many input tokens. Some providers charge more for all of a long call. */
export type ListPrice = (inputTokens: number) => Price;

/** The catalogue's names for our providers, and for LangChain's in the operator's code. */
const PROVIDER_IDS: Record<string, string> = {
  anthropic: "anthropic",
  openai: "openai",
  azure_openai: "azure",
  azure: "azure",
  google: "google",
  google_genai: "google",
  googlegenerativeai: "google",
  google_vertexai: "google",
  bedrock: "aws",
  amazon_bedrock: "aws",
  chat_bedrock_converse: "aws",
  openrouter: "openrouter",
  fireworks: "fireworks",
  baseten: "baseten",
  groq: "groq",
};

const FREE: ListPrice = () => ({ input: 0, output: 0 });

/** Some prices depend on the time of day. */
const known = new LRUCache<string, { price: ListPrice | undefined }>({ max: 1000, ttl: 60_000 });

function rateAt(rate: ModelPrice[string], inputTokens: number): number | undefined {
  if (typeof rate !== "object") return rate;
  const reached = rate.tiers.filter(({ start }) => inputTokens > start);
  return reached.toSorted((a, b) => a.start - b.start).at(-1)?.price ?? rate.base;
}

async function lookUp({ model: label, provider, url }: CalledModel): Promise<ListPrice | undefined> {
  if (label === "demo") return FREE;
  const [prefix = "", ...name] = label.split(":");
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");
  // A host that the catalogue knows wins, since many are called as `openai:` or `openai_compatible:`.
  const byUrl = url ? findProvider({ providerApiUrl: url })?.id : undefined;
  const key = provider ?? prefix;
  const providerId = byUrl ?? (Object.hasOwn(PROVIDER_IDS, key) ? PROVIDER_IDS[key] : undefined);
  const rates = providerId && calcPrice({ input_tokens: 1 }, name.join(":"), { providerId })?.model_price;
  // A model that is charged by something else than tokens has no price here. One without any rate is free.
  if (!rates || (rates.input_mtok === undefined && Object.keys(rates).length > 0)) return undefined;
  return (inputTokens) => ({
    input: rateAt(rates.input_mtok, inputTokens) ?? 0,
    output: rateAt(rates.output_mtok, inputTokens) ?? 0,
    cached_input: rateAt(rates.cache_read_mtok, inputTokens),
    cache_write: rateAt(rates.cache_write_mtok, inputTokens),
  });
}

export async function findListPrice(model: CalledModel): Promise<ListPrice | undefined> {
  const key = JSON.stringify([model.model, model.provider, model.url]);
  const found = known.get(key) ?? { price: await lookUp(model) };
  if (!known.has(key)) known.set(key, found);
  return found.price;
}
