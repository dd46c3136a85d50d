import { RunFailure } from "../errors.ts";
import type { RunEnv } from "../run-env.ts";
import { checkModel } from "./check.ts";
import { anyChatModel } from "./clients/chat-model.ts";
import { chooseAccess, readCredentials } from "./credentials.ts";
import { DemoModel } from "./demo.ts";
import { HostedModel } from "./hosted-model.ts";
import type { ModelMeter } from "./model-watch.ts";
import { findProvider, parseModel } from "./providers.ts";
import type { ModelSpec } from "./schema.ts";

/** Makes no request and reads no secret: both happen when the model is called. */
export async function openModel(spec: ModelSpec, env: RunEnv, meter: ModelMeter): Promise<HostedModel> {
  const parsed = parseModel(spec);
  const { providerName, model, options } = parsed;
  const fault = checkModel(spec, env.host.settings, env.tenant);
  if (fault) throw new RunFailure("model_unusable", `The model ${options.name} cannot be used: ${fault}.`);
  const shared = { env, meter, maxInputTokens: options.max_input_tokens };
  const provider = findProvider(providerName);
  if (!provider) return new HostedModel({ ...shared, label: "demo", client: anyChatModel(new DemoModel()) });

  const access = chooseAccess(parsed, provider, env.host.settings.env, env.tenant);
  const url = new URL(access.baseUrl ?? "");
  const connect = await provider.load();
  const baseUrl = url.origin + url.pathname.replace(/\/+$/, "");
  const client = connect({ model, baseUrl, options: { ...options, region: access.region } });
  return new HostedModel({
    ...shared,
    maxInputTokens: options.max_input_tokens ?? client.window,
    label: `${providerName}:${model}`,
    client,
    route: { url, credentials: () => readCredentials(parsed, provider, access, url, env) },
  });
}
