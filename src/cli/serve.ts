import { join } from "node:path";
import { Command, Option } from "commander";
import { saveKey } from "../db/data-dir.ts";
import { messageOf } from "../errors.ts";
import { loadConfig } from "./load-config.ts";
import { watchSignals } from "./signals.ts";
import { welcome } from "./welcome.ts";

const ROLES = ["all", "api", "worker"] as const;

interface ServeOptions {
  role: (typeof ROLES)[number];
  welcome?: boolean;
}

async function serve(options: ServeOptions): Promise<void> {
  const stopOnSignal = watchSignals();
  const env = options.welcome ? { ...process.env, LOG_LEVEL: process.env.LOG_LEVEL || "warn" } : process.env;
  // Imported here, so that other commands do not load these modules, and a wrong setting is reported before LangChain
  // loads.
  const settings = (await import("../config.ts")).readSettings(env);
  const { createServer } = await import("../index.ts");
  const { configPath } = settings;
  // A LangGraph project's variables are for its code. Its PORT, DATABASE_URL or provider keys are not the server's.
  const ownEnv = configPath?.endsWith(".json") ? { ...env } : env;
  const server = createServer(configPath ? await loadConfig(configPath) : {}, { env: ownEnv, role: options.role });
  const url = await server.start();
  stopOnSignal(server);

  // The other commands find the server through its data folder.
  if (!settings.databaseUrl) await saveKey(join(settings.dataDir, "url"), url);

  if (options.welcome) {
    console.log(`\ndeephost is running at ${url}, and its API reference is at ${url}/docs`);
    if (settings.databaseUrl) console.log("Create a tenant with: deephost tenant create <name>");
    else {
      await welcome(url, server.adminKey, settings).then(console.log, (error) => {
        console.error(`deephost: cannot prepare the first tenant: ${messageOf(error)}`);
      });
    }
  }
}

export function serveCommand(): Command {
  return new Command("serve")
    .summary("Migrate the database and serve")
    .description("Migrate the database and serve. Settings come from environment variables.")
    .addOption(new Option("--role <role>", "answer requests, execute runs, or both").choices(ROLES).default("all"))
    .option("--welcome", "on the embedded database, set up a first tenant and print commands to try")
    .addHelpText(
      "after",
      `
The main variables:
  HOST, PORT               where to listen (default: 127.0.0.1 and 8080)
  DEEPHOST_DATA_DIR        the embedded database's folder (default: .deephost)
  DATABASE_URL             Postgres in its place, which needs the next two
  DEEPHOST_ADMIN_KEY       the key for /admin (openssl rand -hex 32)
  DEEPHOST_SECRET_KEY      encrypts secrets (openssl rand -hex 32)
  DEEPHOST_CONFIG          a module with your own tools and agents, or a langgraph.json
  DEEPHOST_DEFAULT_MODEL   provider:model, for agents that name none
  ANTHROPIC_API_KEY, OPENAI_API_KEY and other providers' keys`,
    )
    .action(serve);
}
