import type { Client, Target } from "../client.ts";
import { completionsClient, eitherApi, reasons, responsesClient } from "./openai.ts";

/** The newest dated version, for an address that needs one. */
const DATED_VERSION = "2025-04-01-preview";
const RESPONSES_SINCE = "2025-03-01";
const MAX_COMPLETION_TOKENS_SINCE = "2024-09-01";

/**
 * The model's name is the deployment's. `base_url` is the resource, its `/openai/v1` API, or one deployment. A resource
 * is called through `/openai/v1`, which has no versions, unless the spec names one.
 */
export function azure(target: Target): Client {
  const { baseUrl, model, options } = target;
  const root = baseUrl.replace(/\/(chat\/completions|responses)$/, "");
  const named = options.api_version ?? (options.base_url && new URL(options.base_url).searchParams.get("api-version"));
  const isDeployment = root.includes("/openai/deployments/");
  const version = named || (isDeployment ? DATED_VERSION : undefined);
  const query = version ? { "api-version": version } : undefined;
  const isDated = version !== undefined && /^\d/.test(version) && !root.endsWith("/v1");
  const isBefore = (date: string): boolean => isDated && version < date;
  const openai = `${root.replace(/\/openai(\/deployments\/.*)?$/, "")}/openai`;
  const api = root.endsWith("/v1") ? root : isDated ? openai : `${openai}/v1`;
  const chatUrl = isDeployment ? root : isDated ? `${api}/deployments/${encodeURIComponent(model)}` : api;

  // Reasoning models refuse `max_tokens`, and a deployment's name need not tell which model it is.
  const limitName = isBefore(MAX_COMPLETION_TOKENS_SINCE) ? undefined : "max_completion_tokens";
  const chat = completionsClient({ ...target, baseUrl: chatUrl }, { official: true, query, limitName });
  if (isBefore(RESPONSES_SINCE) && !options.use_responses_api) return chat;
  // Only the Responses API takes tools together with an effort from gpt-5.4 on. Not every other maker's model has it.
  const prefersResponses = baseUrl.endsWith("/responses") || (reasons(target) && !isDeployment);
  return eitherApi(target, prefersResponses, responsesClient({ ...target, baseUrl: api }, query), chat);
}
