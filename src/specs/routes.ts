import { asTenant } from "../db/transaction.ts";
import { type Api, forKeys } from "../http/access.ts";
import { PreconditionHeaders, preconditionOf, withEtag } from "../http/preconditions.ts";
import type { Services } from "../http/services.ts";
import { NoContent, PageQuery, pageOf } from "../schema/common.ts";
import { runCommand } from "../threads/command.ts";
import { getAgent, listAgents, listVersions, removeAgent } from "./catalog.ts";
import { describeAgent } from "./effective.ts";
import { saveAgent } from "./save-agent.ts";
import { AgentParams, AgentReply, AgentSummary, AgentVersion, SaveQuery, VersionQuery } from "./schema.ts";
import { acceptSpecs, requireSpec, yamlOf } from "./spec-body.ts";
import { AgentSpec } from "./spec-schema.ts";
import { findSpecText } from "./sql.ts";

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
        description:
          "A changed spec makes a new version; an unchanged one does not. `If-Match` guards against a lost update.",
        operationId: "putAgent",
        tags,
        consumes: ["application/json", "application/yaml"],
        params: AgentParams,
        querystring: SaveQuery,
        headers: PreconditionHeaders,
        body: AgentSpec,
        response: { 200: AgentReply },
      },
    },
    async ({ caller, params, query, headers, body }, reply) => {
      const agent = await saveAgent(services, caller, params.name, body, preconditionOf(headers, "agent"), {
        yaml: yamlOf(reply.request),
        dryRun: query.dry_run,
      });
      return withEtag(reply, describeAgent(agent, services, caller.tenant));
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
    async ({ caller, params, query }, reply) => {
      const agent = await asTenant(db, caller, async (tx) => {
        const found = await getAgent(tx, services, caller.tenant, params.name, query.version);
        return { ...found, text: await findSpecText(tx, found) };
      });
      return withEtag(reply, describeAgent(agent, services, caller.tenant));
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
        headers: PreconditionHeaders,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params, headers }, reply) => {
      await runCommand(services, caller, (tx) =>
        removeAgent(tx, services, caller.tenant, params.name, preconditionOf(headers, "agent")),
      );
      return reply.code(204).send();
    },
  );
}
