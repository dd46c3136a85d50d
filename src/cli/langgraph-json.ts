// Reads a LangGraph project's langgraph.json as an operator's config.
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { messageOf, StartupError } from "../errors.ts";
import { Approver } from "../interrupts/schema.ts";
import type { Config, GraphAgent, OperatorStoreIndex } from "../operator/config.ts";
import { describeIssues } from "../schema/describe-issues.ts";
import { provideGraphLogger } from "./graph-logger.ts";
import { readText, readVariables, setVariables } from "./variables.ts";

/** Keys that only say how to build an image. */
const BUILD_KEYS = [
  "$schema",
  "_INTERNAL_docker_tag",
  "api_version",
  "base_image",
  "dependencies",
  "dockerfile_lines",
  "image_distro",
  "keep_pkg_tools",
  "name",
  "node_version",
  "pip_config_file",
  "pip_installer",
  "python_version",
  "source",
];

const refused = (advice: string) =>
  z
    .unknown()
    .refine(
      (value) => !value || (typeof value === "object" && Object.keys(value).length === 0),
      `is not supported. ${advice}`,
    )
    .optional();

const Target = z
  .string()
  .refine(
    (target) => !/\.py(:\w+)?$/.test(target),
    "is a Python graph, and this server runs JavaScript and TypeScript. Serve it elsewhere, and call it as an HTTP or MCP tool",
  );

const Index = z.strictObject({
  embed: z
    .string()
    .refine((target) => !/\.py(:\w+)?$/.test(target), "is Python. Name a model, or a JavaScript function"),
  dims: z.int().positive().optional(),
  fields: z.array(z.string()).nullish(),
});

/** LangChain's names for the providers that we call otherwise. */
const PROVIDER_NAMES: Record<string, string> = { google_genai: "google", "google-genai": "google", aws: "bedrock" };

const UI_ADVICE = "Render the components in your own front end, from the thread's state and custom events";

/** Any other key is refused, since it may be one that restricts access. */
const Project = z.strictObject({
  ...Object.fromEntries(BUILD_KEYS.map((key) => [key, z.unknown().optional()])),
  graphs: z.record(
    z.string(),
    z.preprocess(
      (given) => (typeof given === "string" ? { path: given } : given),
      z.strictObject({
        path: Target,
        description: z.string().optional(),
        // These three are ours. They say what an end user's token may do.
        approver: Approver.optional(),
        client_context: z.array(z.string()).optional(),
        client_input: z.array(z.string()).optional(),
      }),
    ),
  ),
  env: z.union([z.string(), z.record(z.string(), z.string())], "must be a file's path, or variables").nullish(),
  store: z.strictObject({ index: Index.nullish(), ttl: refused("Delete items through the /store routes") }).nullish(),
  checkpointer: refused("Set how long threads are kept with a tenant's retention, or with a thread's ttl"),
  auth: refused("Callers sign in with a tenant's keys and its users' tokens (POST /tokens)"),
  http: z
    .looseObject({ app: refused("Serve your own routes from your backend, which calls this server with a key") })
    .refine(
      ({ app: _app, ...others }) => Object.keys(others).length === 0,
      "is not supported. Narrow access with the scopes of keys and tokens, and with a tenant's allowed_origins",
    )
    .nullish(),
  ui: refused(UI_ADVICE),
  ui_config: refused(UI_ADVICE),
});

const Values = z.record(z.string(), z.unknown()).optional();

/** The variable `LANGGRAPH_CONFIG`, which gives each graph's default assistant its settings. */
const Defaults = z.record(z.string(), z.object({ configurable: Values, context: Values }));

/** Sets the project's variables for its code, and imports its graphs. Variables that are set already win. */
export async function loadLangGraphProject(
  file: string,
  importFile: (file: string) => Promise<Record<string, unknown>>,
): Promise<Config> {
  const wrong = (cause: string): StartupError => new StartupError(`DEEPHOST_CONFIG: ${file}: ${cause}`);
  const fail = (error: unknown): never => {
    throw wrong(messageOf(error));
  };
  const { data, error } = Project.safeParse(await readText(file).then(JSON.parse).catch(fail));
  if (error) throw wrong(describeIssues(error.issues));
  const inProject = (path: string): string => resolve(dirname(file), path);

  const variables = typeof data.env === "string" ? await readVariables(inProject(data.env)).catch(fail) : data.env;
  setVariables(variables ?? {});

  const defaults = await Promise.resolve(process.env.LANGGRAPH_CONFIG || "{}")
    .then((text) => Defaults.parse(JSON.parse(text)))
    .catch(() => fail("LANGGRAPH_CONFIG must be JSON, with {configurable, context} for each graph that it names"));

  async function importTarget(place: string, target: string): Promise<unknown> {
    const [, module = target, symbol = "default"] = /^(.+):([\w$]+)$/.exec(target) ?? [];
    const exported = (await importFile(inProject(module)))[symbol];
    if (exported === undefined) throw wrong(`${place}: ${module} has no export "${symbol}"`);
    return exported;
  }

  /** `dims` only sizes LangGraph's table, and is not sent to the model there either. */
  async function toStoreIndex({ embed, dims, fields }: z.infer<typeof Index>): Promise<OperatorStoreIndex> {
    const embeddings = /\.[cm]?[jt]sx?(:[\w$]+)?$/.test(embed)
      ? ((await importTarget("store.index.embed", embed)) as OperatorStoreIndex["embeddings"])
      : embed.replace(/^[^:]+/, (provider) => PROVIDER_NAMES[provider] ?? provider);
    return { embeddings, name: `${embed} ${dims}`, ...(fields?.length && { fields }) };
  }

  provideGraphLogger();
  const agents: Record<string, GraphAgent> = {};
  for (const [name, { path, description, ...forTokens }] of Object.entries(data.graphs)) {
    const graph = await importTarget(`graphs.${name}`, path);
    agents[name] = {
      ...forTokens,
      graph: graph as GraphAgent["graph"],
      description: description?.replace(/\s+/g, " "),
      default_context: { ...defaults[name]?.configurable, ...defaults[name]?.context },
    };
  }
  return { agents, ...(data.store?.index && { store_index: await toStoreIndex(data.store.index) }) };
}
