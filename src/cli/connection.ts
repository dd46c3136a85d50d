import { join, resolve } from "node:path";
import type { Command } from "commander";
import { type Client, createClient } from "../client/index.ts";
import { findKey } from "../db/data-dir.ts";
import { Failure } from "./failure.ts";

export interface ApiOptions {
  url?: string;
  key?: string;
  adminKey?: string;
  json?: boolean;
}

const KEYS = {
  key: {
    what: "tenant's API key",
    flag: "--key",
    variable: "DEEPHOST_API_KEY",
    file: "tenant-key",
    hint: "`deephost tenant create <name>` prints one.",
  },
  adminKey: {
    what: "admin key",
    flag: "--admin-key",
    variable: "DEEPHOST_ADMIN_KEY",
    file: "admin-key",
    hint: "Run this in the server's folder, or give its key.",
  },
};
type KeyKind = keyof typeof KEYS;

const URL_FAULT = "The server's URL must look like https://agents.example.com or 127.0.0.1:8080.";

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

function parseUrl(text: string): URL | undefined {
  const url = URL.parse(text.includes("://") ? text : `http://${text}`);
  const isPlain = url && /^https?:$/.test(url.protocol) && !url.username && !url.password;
  return isPlain ? new URL(url.pathname, url.origin) : undefined;
}

const originOf = (url: URL | undefined): string | undefined => url?.origin.replace("//localhost", "//127.0.0.1");

/** A client for the server and key that the flags, the variables or the local data folder name. */
export async function connect(options: ApiOptions, kind: KeyKind): Promise<Client> {
  const { what, flag, variable: name, file, hint } = KEYS[kind];
  const dataDir = variable("DEEPHOST_DATA_DIR") ?? ".deephost";
  const local = (await findKey(join(dataDir, "url"))) ?? `127.0.0.1:${variable("PORT") ?? 8080}`;
  const given = options.url ?? variable("DEEPHOST_URL");
  const url = parseUrl(given ?? local);
  if (!url) {
    const fault = given === undefined ? `The local server cannot be at ${local}. Check PORT.` : URL_FAULT;
    throw new Failure("input", fault);
  }
  // The folder's keys go to the folder's server and to no other.
  const isLocal = originOf(url) === originOf(parseUrl(local));
  const credential = options[kind] ?? variable(name) ?? (isLocal ? await findKey(join(dataDir, file)) : undefined);
  if (!credential) {
    const kept = isLocal ? `, and ${resolve(dataDir, file)} is missing or empty` : "";
    throw new Failure("credential", `The ${what} is needed. Neither ${flag} nor ${name} gives one${kept}. ${hint}`);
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
