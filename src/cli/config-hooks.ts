// Module hooks that let the operator's config live in any folder, with or without a node_modules of its own.
import type { ResolveHook } from "node:module";
import { extname } from "node:path";

const DEEPHOST = new URL(`../index${extname(import.meta.url)}`, import.meta.url).href;

/** Interrupts, run context and `instanceof` work only if everyone has the server's copy of these. */
const SHARED = /^(deepagents|langchain|@langchain\/(core|langgraph|langgraph-checkpoint))(\/|$)/;
const PACKAGE_NAME = /^[@\w][^:]*$/;

export const resolve: ResolveHook = async (specifier, context, nextResolve) => {
  const fromServer = { ...context, parentURL: DEEPHOST };
  if (specifier === "deephost") return nextResolve(DEEPHOST, fromServer);
  if (SHARED.test(specifier)) return nextResolve(specifier, fromServer);
  try {
    const resolved = await nextResolve(specifier, context);
    // Outside a package of type "module", tsx would compile to CommonJS, which gets other copies.
    return new URL(resolved.url).pathname.endsWith(".ts") ? { ...resolved, format: "module" } : resolved;
  } catch (error) {
    if (!PACKAGE_NAME.test(specifier)) throw error;
    // A package that the operator has not installed, such as zod, is resolved from the server's own dependencies.
    return Promise.resolve(nextResolve(specifier, fromServer)).catch(() => Promise.reject(error));
  }
};
