// Module hooks that let the operator's config live in any folder, with or without a node_modules of its own.
import type { InitializeHook, ResolveFnOutput, ResolveHook } from "node:module";
import { extname } from "node:path";
import type { MessagePort } from "node:worker_threads";

const DEEPHOST = new URL(`../index${extname(import.meta.url)}`, import.meta.url).href;

/** Interrupts, run context and `instanceof` work only if everyone has the server's copy of these. */
const SHARED = /^(deepagents|langchain|@langchain\/(core|langgraph|langgraph-checkpoint))(\/|$)/;
const PACKAGE_NAME = /^[@\w][^:]*$/;

interface Setup {
  /** The config's URL. */
  config: string;
  /** Is told the URL of each file that gets a version. */
  imports: MessagePort;
}

let setup: Setup;

export const initialize: InitializeHook<Setup> = (given) => {
  setup = given;
};

/** Node keeps a module for good under its URL, so a project's own files get the `version` of the file that imports them. */
function withVersion(resolved: string, parentURL = "file:///"): string {
  const [url, version] = [new URL(resolved), new URL(parentURL).searchParams.get("version")];
  const isPackage = resolved.includes("/node_modules/") || resolved.startsWith(new URL(".", DEEPHOST).href);
  if (!version || url.protocol !== "file:" || isPackage) return resolved;
  url.searchParams.set("version", version);
  setup.imports.postMessage(url.href);
  return url.href;
}

export const resolve: ResolveHook = async (specifier, context, nextResolve) => {
  const fromServer = { ...context, parentURL: DEEPHOST };
  if (specifier === "deephost") return nextResolve(DEEPHOST, fromServer);
  if (SHARED.test(specifier)) return nextResolve(specifier, fromServer);
  try {
    const { parentURL } = context;
    const found = await nextResolve(specifier, context);
    const resolved = { ...found, url: withVersion(found.url, parentURL) };
    // Outside a package of type "module", tsx would compile to CommonJS, which gets other copies.
    return new URL(resolved.url).pathname.endsWith(".ts") ? { ...resolved, format: "module" } : resolved;
  } catch (error) {
    if (!PACKAGE_NAME.test(specifier)) throw error;
    // A package that the operator has not installed, such as zod, is resolved from the server's own dependencies.
    // The server's `initChatModel` imports a provider's package by name, which only the project may have.
    const from = async (parentURL: string): Promise<ResolveFnOutput> =>
      nextResolve(specifier, { ...context, parentURL });
    return from(DEEPHOST)
      .catch(() => (specifier.startsWith("@langchain/") ? from(setup.config) : Promise.reject(error)))
      .catch(() => Promise.reject(error));
  }
};
