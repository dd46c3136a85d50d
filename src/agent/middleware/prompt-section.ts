import { type AgentMiddleware, createMiddleware } from "langchain";

/**
 * Middleware that adds a section to the system prompt. An agent is built for each attempt of a run, so the section
 * is loaded afresh for every turn, stays the same within it for the provider's cache, and is never checkpointed.
 */
export function promptSection(name: string, load: () => Promise<string>): AgentMiddleware {
  let loading: Promise<string> | undefined;
  return createMiddleware({
    name,
    wrapModelCall: async (request, handler) => {
      loading ??= load();
      const [section, { systemMessage }] = [await loading, request];
      if (!section) return handler(request);
      return handler({
        ...request,
        systemMessage: systemMessage.concat(systemMessage.text ? `\n\n${section}` : section),
      });
    },
  });
}
