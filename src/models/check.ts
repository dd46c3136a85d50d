import { createRequire } from "node:module";
import type { TenantPolicy } from "../auth/caller.ts";
import type { Settings } from "../config.ts";
import { checkHeader, checkTemplate, hasPlaceholder } from "../secrets/templates.ts";
import { type Access, chooseAccess } from "./credentials.ts";
import { keyEntries } from "./keys.ts";
import { findProvider, type ParsedModel, PROVIDERS, type Provider, parseModel } from "./providers.ts";
import type { ModelOptions, ModelSpec } from "./schema.ts";

const PARTICULAR_OPTIONS = new Set(Object.values<Provider>(PROVIDERS).flatMap(({ options }) => options));

/** Gives the install command for a package, named as `name@version`, that is missing. */
export function checkInstalled(pinned: string): string | undefined {
  const name = pinned.slice(0, pinned.lastIndexOf("@"));
  try {
    createRequire(import.meta.url).resolve(name);
    return undefined;
  } catch {
    return `the package ${name} is not installed. The operator can add it with: npm install ${pinned}`;
  }
}

function checkBaseUrl(text: string): string | undefined {
  if (hasPlaceholder(text)) return "base_url takes no placeholder";
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    return "base_url must be a URL that starts with http:// or https://";
  if (url.username || url.password) return "base_url must not hold a user name or password; use api_key or headers";
  return undefined;
}

function checkTemplates(options: ModelOptions): string | undefined {
  const faults = [
    ...keyEntries(options).map(([name, template]) => [name, checkTemplate(template)]),
    ...Object.entries(options.headers ?? {}).map(([name, template]) => [
      `headers.${name}`,
      checkHeader(name, template),
    ]),
  ];
  return faults.find(([, fault]) => fault)?.join(": ");
}

function checkOptions({ providerName, options }: ParsedModel, provider: Provider): string | undefined {
  const foreign = [...PARTICULAR_OPTIONS].find(
    (name) => options[name] !== undefined && !provider.options.includes(name),
  );
  if (foreign) return `${foreign} is not an option of ${providerName}`;
  const {
    aws_access_key_id: id,
    aws_secret_access_key: secret,
    aws_session_token: token,
    thinking_budget: budget,
  } = options;
  if ((id || secret || token) && !(id && secret)) return "aws_access_key_id and aws_secret_access_key are both needed";
  if (id && options.api_key) return "give either api_key or aws_access_key_id, not both";
  if (budget && options.max_tokens && budget >= options.max_tokens)
    return "max_tokens must be greater than thinking_budget";
  return checkTemplates(options) ?? (options.base_url === undefined ? undefined : checkBaseUrl(options.base_url));
}

function checkAccess({ providerName, options }: ParsedModel, provider: Provider, access: Access): string | undefined {
  if (!access.baseUrl) {
    if (providerName !== "azure_openai") return `${providerName} needs a base_url, such as https://llm.example/v1`;
    return (
      "azure_openai needs a base_url, such as https://NAME.openai.azure.com. " +
      "Or the operator can set AZURE_OPENAI_ENDPOINT and turn on use_operator_keys for this tenant"
    );
  }
  const [variable] = provider.keyVariables;
  if (variable && options.base_url === undefined && keyEntries(access.keys).length === 0) {
    const secret = `${providerName.toUpperCase()}_KEY`;
    return (
      `there is no API key for ${providerName}. Store one with PUT /secrets/${secret} and give the agent ` +
      `model: {name: "${options.name}", api_key: "\${secret.${secret}}"}. ` +
      `Or the operator can set ${variable} and turn on use_operator_keys for this tenant`
    );
  }
  if (access.owner === "operator" && (options.headers || options.extra_body)) {
    return "headers and extra_body need an api_key of your own; they are not sent with the operator's";
  }
  return undefined;
}

/** Why no tenant could use a model of this name. */
export function checkModelName(spec: ModelSpec): string | undefined {
  const { providerName, model } = parseModel(spec);
  if (providerName === "demo") return undefined;
  if (!findProvider(providerName)) {
    const known = [...Object.keys(PROVIDERS), "demo"].join(", ");
    return `unknown provider ${JSON.stringify(providerName)}. Name a model as provider:model, where the provider is one of ${known}`;
  }
  // Some providers take the name as a segment of the path.
  const isInvalid = /^\.{0,2}$|[\p{Cc}\p{Surrogate}]/u.test(model);
  return isInvalid ? `the model's name is missing or not valid; write ${providerName}:<model>` : undefined;
}

/** Why no tenant could use the model, whatever keys the operator lends. */
export function checkModelSpec(spec: ModelSpec): string | undefined {
  const parsed = parseModel(spec);
  const provider = findProvider(parsed.providerName);
  const misnamed = checkModelName(spec);
  if (misnamed || !provider) return misnamed;
  return (provider.optionalPackage && checkInstalled(provider.optionalPackage)) ?? checkOptions(parsed, provider);
}

/** Why this tenant can never use the model. Whether its secrets exist is found out when it is called. */
export function checkModel(spec: ModelSpec, settings: Settings, tenant: TenantPolicy): string | undefined {
  const parsed = parseModel(spec);
  const provider = findProvider(parsed.providerName);
  return (
    checkModelSpec(spec) ??
    (provider && checkAccess(parsed, provider, chooseAccess(parsed, provider, settings.env, tenant)))
  );
}
