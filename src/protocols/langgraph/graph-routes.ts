import { getAssistant } from "../../assistants/assistants.ts";
import type { Caller } from "../../auth/caller.ts";
import { asTenant } from "../../db/transaction.ts";
import { type Api, forKeysAndTokens } from "../../http/access.ts";
import type { Services } from "../../http/services.ts";
import { JsonObject, Label } from "../../schema/common.ts";
import { getAgent, shownSpec } from "../../specs/catalog.ts";
import type { Agent } from "../../specs/spec-schema.ts";
import { named } from "./describe.ts";
import { AssistantParams } from "./schema/assistant.ts";

/** Every agent's graph is shown as this loop. Subagents start inside `tools`, so there are no subgraphs to list. */
const GRAPH = {
  nodes: ["__start__", "model_request", "tools", "__end__"].map((id) => ({ id, type: "runnable", data: { name: id } })),
  edges: [
    { source: "__start__", target: "model_request", conditional: false },
    { source: "model_request", target: "tools", conditional: true },
    { source: "model_request", target: "__end__", conditional: true },
    { source: "tools", target: "model_request", conditional: false },
  ],
};

const OBJECTS = { type: "array", items: { type: "object" } };
const STATE = {
  type: "object",
  properties: { messages: { ...OBJECTS, langgraph_type: "messages" }, todos: OBJECTS, files: { type: "object" } },
};

function schemasOf(agent: Agent): Record<string, unknown> {
  const spec = shownSpec(agent);
  const context = spec.context_schema ?? null;
  const output = { ...STATE, properties: { ...STATE.properties, structuredResponse: spec.response_format } };
  return {
    graph_id: agent.name,
    input_schema: STATE,
    output_schema: output,
    state_schema: output,
    config_schema: context,
    context_schema: context,
  };
}

export function graphRoutes(api: Api, host: Services): void {
  const agentOf = (caller: Caller, key: string): Promise<Agent> =>
    asTenant(host.db, caller, async (tx) =>
      getAgent(tx, host, caller.tenant, (await getAssistant(tx, host, caller, key)).graph_id),
    );
  const views: [path: string, id: string, summary: string, view: (agent: Agent) => Record<string, unknown>][] = [
    ["graph", "getGraph", "Get the nodes and edges of an assistant's graph", () => GRAPH],
    ["schemas", "getSchemas", "Get the schemas of an assistant's state and context", schemasOf],
    ["subgraphs", "getSubgraphs", "List an assistant's static subgraphs, of which it has none", () => ({})],
    ["subgraphs/:namespace", "getSubgraphsIn", "The same within a namespace", () => ({})],
  ];
  for (const [path, id, summary, view] of views) {
    const params = path.includes(":") ? AssistantParams.extend({ namespace: Label }) : AssistantParams;
    api.get(
      `/assistants/:assistant_id/${path}`,
      { config: forKeysAndTokens("read"), schema: { ...named(id, summary), params, response: { 200: JsonObject } } },
      async (request) => view(await agentOf(request.caller, request.params.assistant_id)),
    );
  }
}
