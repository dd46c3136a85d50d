import type { StructuredToolInterface } from "@langchain/core/tools";
import { stringifyExactly } from "../json-schema/large-integers.ts";
import { readLargeIntegers } from "../json-schema/repair.ts";
import type { RunEnv } from "../run-env.ts";
import type { ResolvedAgent } from "../specs/blueprint.ts";
import type { OwnTool } from "../specs/spec-schema.ts";
import { callEndpoint } from "../tools/http-tool.ts";
import { schemaTool } from "../tools/schema-tool.ts";
import { runScope } from "./run-scope.ts";

function buildOwnTool(
  { name, description, input_schema, http, idempotent }: OwnTool,
  env: RunEnv,
): StructuredToolInterface {
  // Providers require `type` and `properties`, even for a tool without arguments.
  const schema = { type: "object", properties: {}, ...input_schema };
  const metadata = { idempotent: idempotent === true, client: !http, takesLargeIntegers: true };
  return schemaTool({ name, description, schema, metadata }, async (args, config) => {
    if (!http) throw new Error(`${name} is a client tool, which only the caller can answer.`);
    return callEndpoint(
      http,
      stringifyExactly(readLargeIntegers(schema, args, BigInt)),
      env,
      runScope(config).idempotency_key,
    );
  });
}

/**
 * An agent's HTTP, client and operator tools. `metadata.idempotent` marks one that may run again after a crash,
 * `metadata.client` one that the caller answers, and `metadata.takesLargeIntegers` one that gets 64-bit ids whole.
 */
export function buildTools(agent: ResolvedAgent, env: RunEnv): StructuredToolInterface[] {
  return agent.tools.map((source) => (source.kind === "operator" ? source.tool : buildOwnTool(source.spec, env)));
}
