import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readAgentFolder } from "../cli/agent-folder.ts";
import { loadConfig } from "../cli/load-config.ts";
import { getProject } from "../cli/project.ts";
import { pushFolder } from "../cli/push.ts";
import { type Client, createClient, type Run } from "../client/index.ts";
import type { Env } from "../config.ts";
import { type Config, createServer, type Server } from "../index.ts";
import { type ScriptedModel, scriptedModel } from "./scripted-model.ts";

export interface TestServerOptions {
  /** A model that you started, because a graph needs its address. You close it too. */
  model?: ScriptedModel;
  /** Settings. The server sees none of the process's variables. */
  env?: Env;
}

export interface TestServer {
  url: string;
  /** The key of a tenant that has the project's agents. */
  key: string;
  adminKey: string;
  /** A client with `key`. */
  client: Client;
  /** It stands in for the model of every spec. */
  model: ScriptedModel;
  /** Sends a message in a new thread of the user `test`, and gives the run once it has ended or paused. */
  ask(agent: string, content: string): Promise<Run>;
  /** Stops the server, and deletes its data. */
  close(): Promise<void>;
}

const USER = "test";

/** A spec whose agents all use the default model. Anything else is left for the server to check. */
function withoutModels<Spec>(spec: Spec): Spec {
  if (typeof spec !== "object" || spec === null || Array.isArray(spec)) return spec;
  const { model: _, ...rest } = Object(spec);
  return Array.isArray(rest.subagents) ? { ...rest, subagents: rest.subagents.map(withoutModels) } : rest;
}

async function readProject(given: Config | string): Promise<{ config: Config; agentFolders: string[] }> {
  if (typeof given !== "string") return { config: given, agentFolders: [] };
  const { config, agentFolders } = getProject(given);
  return { config: config ? await loadConfig(config) : {}, agentFolders };
}

/** Starts a server with an empty embedded database, for a config or for the path of a project or its config. */
export async function startTestServer(
  project: Config | string = {},
  options: TestServerOptions = {},
): Promise<TestServer> {
  const { config, agentFolders } = await readProject(project);
  const agents = Object.entries(config.agents ?? {}).map(([name, agent]) => [name, withoutModels(agent)]);
  const folders = agentFolders.map((folder) => readAgentFolder(folder, { user: USER }));
  const dataDir = await mkdtemp(join(tmpdir(), "deephost-test-"));
  const model = options.model ?? (await scriptedModel());
  const env = {
    PORT: "0",
    LOG_LEVEL: "error",
    DEEPHOST_DATA_DIR: dataDir,
    DEEPHOST_DEFAULT_MODEL: model.spec.name,
    DEEPHOST_DEFAULT_MODEL_URL: model.spec.base_url,
    DEEPHOST_ALLOW_OUTBOUND: "127.0.0.1",
    DEEPHOST_DRAIN_SECONDS: "0",
    ...options.env,
  };
  const server: Server = createServer({ ...config, agents: Object.fromEntries(agents) }, { env });
  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    closing ??= server.stop().finally(async () => {
      if (!options.model) await model.close();
      await rm(dataDir, { recursive: true, force: true });
    });
    return closing;
  }

  try {
    const url = await server.start();
    const { adminKey } = server;
    const { api_key: key } = await createClient({ url, credential: adminKey }).admin.tenants.create({ name: "test" });
    const client = createClient({ url, credential: key });
    for (const folder of folders) {
      const data = withoutModels(folder.data) as object;
      await pushFolder(client, { ...folder, data, spec: Buffer.from(JSON.stringify(data)) }, {});
    }
    async function ask(agent: string, content: string): Promise<Run> {
      const { thread_id } = await client.threads.create({ agent, user_id: USER });
      return client.messages.send(thread_id, { content, wait: true });
    }
    return { url, key, adminKey, client, model, ask, close };
  } catch (error) {
    await close();
    throw error;
  }
}
