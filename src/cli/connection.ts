import { join, resolve } from "node:path";
import type { Command } from "commander";
import { type Client, createClient } from "../client/index.ts";
import { findKey } from "../data-dir.ts";
import { Failure } from "./failure.ts";

export interface ApiOptions {
  url?: string;
  key?: string;
  adminKey?: string;
  json?: boolean;
}

const KEYS = {
  key: { what: "tenant's API key", flag: "--key", variable: "DEEPHOST_API_KEY", file: "tenant-key" },
  adminKey: { what: "admin key", flag: "--admin-key", variable: "DEEPHOST_ADMIN_KEY", file: "admin-key" },
};
type KeyKind = keyof typeof KEYS;

const variable = (name: string): string | undefined => process.env[name]?.trim() || undefined;

/** Adds the options of a command that calls the API with these kinds of key. */
export function callingApi(command: Command, ...kinds: KeyKind[]): Command {
  command.optionsGroup("Server and output:");
  command.option("--url <url>", "the server (default: DEEPHOST_URL, then the local one)");
  for (const { what, flag, variable } of kinds.map((kind) => KEYS[kind])) {
    command.option(`${flag} <key>`, `the ${what} (default: ${variable}, then the data folder's)`);
  }
  return command.option("--json", "print JSON").optionsGroup("Options:");
}

function parseUrl(text: string): URL {
  const full = text.includes("://") ? text : `http://${text}`;
  const url = /^https?:/i.test(full) && URL.canParse(full) ? new URL(full) : undefined;
  if (url && !url.username && !url.password) return new URL(url.pathname, url.origin);
  throw new Failure("input", "The server's URL must look like https://agents.example.com or 127.0.0.1:8080.");
}

/** A client for the server and key that the flags, the variables or the local data folder name. */
export async function connect(options: ApiOptions, kind: KeyKind): Promise<Client> {
  const { what, flag, variable: name, file } = KEYS[kind];
  const dataDir = variable("DEEPHOST_DATA_DIR") ?? ".deephost";
  const local = parseUrl((await findKey(join(dataDir, "url"))) ?? `127.0.0.1:${variable("PORT") ?? 8080}`);
  const url = parseUrl(options.url ?? variable("DEEPHOST_URL") ?? local.href);
  // The folder's keys go to the folder's server and to no other.
  const isLocal =
    url.origin.replace("//localhost", "//127.0.0.1") === local.origin.replace("//localhost", "//127.0.0.1");
  const credential = options[kind] ?? variable(name) ?? (isLocal ? await findKey(join(dataDir, file)) : undefined);
  if (!credential) {
    const kept = isLocal ? `, and there is no ${resolve(dataDir, file)}` : "";
    throw new Failure("credential", `The ${what} is needed. Neither ${flag} nor ${name} gives one${kept}.`);
  }
  const source = options[kind] ? flag : variable(name) ? name : resolve(dataDir, file);
  return createClient({
    url: url.href,
    retries: 2,
    credential(refused) {
      if (refused) throw new Failure("credential", `${url.origin} does not accept the ${what} from ${source}.`);
      return credential;
    },
  });
}
