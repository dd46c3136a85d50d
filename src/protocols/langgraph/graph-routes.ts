import type { RunnableConfig } from "@langchain/core/runnables";
import { z } from "zod";
import { type GraphSchemas, graphSchemasOf, MESSAGES_SCHEMA } from "../../agent/graphs/schemas.ts";
import { getAssistant } from "../../assistants/assistants.ts";
import { contextOf, openSettings } from "../../assistants/settings.ts";
import type { Caller } from "../../auth/caller.ts";
import { asTenant } from "../../db/transaction.ts";
import { Problem } from "../../errors.ts";
import { type Api, forKeysAndTokens } from "../../http/access.ts";
import type { Services } from "../../http/services.ts";
import { type Graph, shapeFor } from "../../operator/graphs.ts";
import { JsonObject, Label, queryInt } from "../../schema/common.ts";
import { graphOf, shownSpec } from "../../specs/catalog.ts";
import { getAgent } from "../../specs/lookup.ts";
import type { Agent } from "../../specs/spec-schema.ts";
import { named } from "./describe.ts";
import { AssistantParams } from "./schema/assistant.ts";

/** A spec's agent is this loop. Subagents start inside `tools`, so there are no subgraphs to list. */
const SPEC_GRAPH = {
  nodes: ["__start__", "model_request", "tools", "__end__"].map((id) => ({ id, type: "runnable", data: { name: id } })),
  edges: [
    { source: "__start__", target: "model_request", conditional: false },
    { source: "model_request", target: "tools", conditional: true },
    { source: "model_request", target: "__end__", conditional: true },
    { source: "tools", target: "model_request", conditional: false },
  ],
};

const STATE = {
  type: "object",
  properties: {
    messages: MESSAGES_SCHEMA,
    todos: { type: "array", items: { type: "object" } },
    files: { type: "object" },
  },
};

function specSchemasOf(agent: Agent): GraphSchemas {
  const spec = shownSpec(agent);
  const output = { ...STATE, properties: { ...STATE.properties, structuredResponse: spec.response_format } };
  return { input: STATE, output, state: output, config: spec.context_schema ?? null };
}

/** A number is how many levels of subgraphs to draw. */
const Xray = z.union([z.stringbool({ truthy: ["true"], falsy: ["false"] }), queryInt(z.int().min(0).max(100))]);

export function graphRoutes(api: Api, host: Services): void {
  /** An assistant's agent, and its graph unless it is a spec. */
  async function load(caller: Caller, key: string): Promise<{ agent: Agent; graph?: Graph }> {
    const { agent, assistant } = await asTenant(host.db, caller, async (tx) => {
      const assistant = await getAssistant(tx, host, caller, key);
      return { assistant, agent: await getAgent(tx, host, caller.tenant, assistant.graph_id) };
    });
    const source = graphOf(host, agent);
    if (!source) return { agent };
    const graph = await shapeFor(source, contextOf(openSettings(host, assistant)));
    if (!graph) throw new Problem("invalid", "The agent's factory gives no graph for this assistant's context.");
    return { agent, graph };
  }
  const config = forKeysAndTokens("read");
  const path = "/assistants/:assistant_id";
  const shared = { params: AssistantParams, response: { 200: JsonObject } };

  api.get(
    `${path}/graph`,
    {
      config,
      schema: {
        ...named("getGraph", "Get the nodes and edges of an assistant's graph"),
        ...shared,
        querystring: z.object({ xray: Xray.optional() }),
      },
    },
    async ({ caller, params, query }) => {
      const { graph } = await load(caller, params.assistant_id);
      return graph ? (await graph.getGraphAsync(query as RunnableConfig)).toJSON() : SPEC_GRAPH;
    },
  );

  api.get(
    `${path}/schemas`,
    { config, schema: { ...named("getSchemas", "Get the schemas of an assistant's state and context"), ...shared } },
    async ({ caller, params }) => {
      const { agent, graph } = await load(caller, params.assistant_id);
      const { input, output, state, config: context } = graph ? graphSchemasOf(graph) : specSchemasOf(agent);
      return {
        ...{ graph_id: agent.name, input_schema: input, output_schema: output, state_schema: state },
        ...{ config_schema: context, context_schema: context },
      };
    },
  );

  for (const [url, id, summary, params] of [
    ["subgraphs", "getSubgraphs", "Get the schemas of an assistant's subgraphs", AssistantParams],
    [
      "subgraphs/:namespace",
      "getSubgraphsIn",
      "The same for one of them",
      AssistantParams.extend({ namespace: Label }),
    ],
  ] as const) {
    const querystring = z.object({ recurse: z.stringbool().optional() });
    api.get(
      `${path}/${url}`,
      { config, schema: { ...named(id, summary), ...shared, params, querystring } },
      async ({ caller, params: given, query }) => {
        const { graph } = await load(caller, given.assistant_id);
        const subgraphs = [...(graph?.getSubgraphs(Object(given).namespace, query.recurse) ?? [])];
        return Object.fromEntries(subgraphs.map(([name, subgraph]) => [name, graphSchemasOf(subgraph)]));
      },
    );
  }
}
