import { checkAgent, getAgent, listAgents, listVersions, removeAgent } from "../../agent/catalog.ts";
import { describeAgent } from "../../agent/effective.ts";
import { saveAgent } from "../../db/agents.ts";
import { asTenant } from "../../db/transaction.ts";
import { AgentParams, AgentReply, AgentSummary, AgentVersion, VersionQuery } from "../../schema/agent.ts";
import { AgentSpec } from "../../schema/agent-spec.ts";
import { NoContent, PageQuery, pageOf } from "../../schema/common.ts";
import { type Api, forKeys } from "../access.ts";
import type { Services } from "../api.ts";
import { acceptSpecs, requireSpec } from "../spec-body.ts";

const tags = ["Agents"];

export function agentRoutes(api: Api, services: Services): void {
  const { db } = services;
  acceptSpecs(api);

  api.put(
    "/agents/:name",
    {
      config: forKeys("manage"),
      preValidation: requireSpec,
      schema: {
        summary: "Save an agent's spec",
        description: "A changed spec makes a new version; an unchanged one does not.",
        operationId: "putAgent",
        tags,
        consumes: ["application/json", "application/yaml"],
        params: AgentParams,
        body: AgentSpec,
        response: { 200: AgentReply },
      },
    },
    async ({ caller, params, body }) => {
      await checkAgent(params.name, body, services, caller.tenant);
      const agent = await asTenant(db, caller, (tx) => saveAgent(tx, params.name, body));
      return describeAgent(agent, services, caller.tenant);
    },
  );

  api.get(
    "/agents",
    {
      config: forKeys("read", "manage"),
      schema: {
        summary: "List the agents that the tenant can use",
        operationId: "listAgents",
        tags,
        querystring: PageQuery,
        response: { 200: pageOf(AgentSummary) },
      },
    },
    ({ caller, query }) => asTenant(db, caller, (tx) => listAgents(tx, services, caller.tenant, query)),
  );

  api.get(
    "/agents/:name",
    {
      config: forKeys("read", "manage"),
      schema: {
        summary: "Get an agent",
        operationId: "getAgent",
        tags,
        params: AgentParams,
        querystring: VersionQuery,
        response: { 200: AgentReply },
      },
    },
    async ({ caller, params, query }) => {
      const agent = await asTenant(db, caller, (tx) =>
        getAgent(tx, services, caller.tenant, params.name, query.version),
      );
      return describeAgent(agent, services, caller.tenant);
    },
  );

  api.get(
    "/agents/:name/versions",
    {
      config: forKeys("read", "manage"),
      schema: {
        summary: "List an agent's versions, oldest first",
        operationId: "listAgentVersions",
        tags,
        params: AgentParams,
        querystring: PageQuery,
        response: { 200: pageOf(AgentVersion) },
      },
    },
    ({ caller, params, query }) =>
      asTenant(db, caller, (tx) => listVersions(tx, services, caller.tenant, params.name, query)),
  );

  api.delete(
    "/agents/:name",
    {
      config: forKeys("manage"),
      schema: {
        summary: "Delete an agent with all its versions",
        description: "409 while it has a turn that is queued, running or paused. Its threads stay readable.",
        operationId: "deleteAgent",
        tags,
        params: AgentParams,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params }, reply) => {
      await asTenant(db, caller, (tx) => removeAgent(tx, services, caller.tenant, params.name));
      return reply.code(204).send();
    },
  );
}
