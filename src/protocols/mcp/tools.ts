// An agent as a tool, and a turn as its result.
import type { CallToolResult, ListToolsResult } from "@modelcontextprotocol/client";
import { z } from "zod";
import { type Caller, mayStart } from "../../auth/caller.ts";
import { asTenant } from "../../db/transaction.ts";
import type { Services } from "../../http/services.ts";
import { JsonObject, Label } from "../../schema/common.ts";
import { listAgents } from "../../specs/catalog.ts";
import { outputForAgent } from "../../threads/cut-answer.ts";
import { describePause, listInterrupts } from "../describe-turn.ts";
import { faultOf, type Turn } from "../turn.ts";

const PAGE_TOOLS = 200;

export const Arguments = z.strictObject({
  message: z
    .string()
    .optional()
    .describe("What to ask or tell the agent. Leave it out only to wait for the reply that thread_id still owes."),
  thread_id: Label.optional().describe("From an earlier result, to go on in that conversation. Omit it to begin one."),
});

const Outcome = z.looseObject({
  thread_id: z.string(),
  status: z.enum(["completed", "working", "waiting", "cancelled", "failed"]),
  text: z.string().describe("The agent's answer, or else why there is none yet and what to do."),
  structured_response: z.unknown().optional().describe("The answer as data, if the agent has a response format."),
  interrupts: z.array(JsonObject).optional().describe("What it is waiting for."),
});
type Outcome = z.infer<typeof Outcome>;

function jsonSchemaOf(shape: z.ZodObject): { type: "object" } {
  // Clients' validators differ in the dialects that they know, and these schemas mean the same in all.
  const { $schema: _, ...schema } = z.toJSONSchema(shape);
  return { ...schema, type: "object" };
}
const SCHEMAS = { inputSchema: jsonSchemaOf(Arguments), outputSchema: jsonSchemaOf(Outcome) };

export async function listTools(services: Services, caller: Caller, cursor?: string): Promise<ListToolsResult> {
  const { data, next_cursor } = await asTenant(services.db, caller, (tx) =>
    listAgents(tx, services, caller.tenant, { limit: PAGE_TOOLS, cursor }),
  );
  const tools = data
    .filter(({ name }) => mayStart(caller, name))
    .map(({ name, description }) => ({ name, description: description || `Asks the agent ${name}.`, ...SCHEMAS }));
  return { tools, ...(next_cursor && { nextCursor: next_cursor }) };
}

function outcomeOf(threadId: string, turn: Turn): Pick<Outcome, "status" | "text"> & Partial<Outcome> {
  const { status, ended } = turn.view;
  const again = `call this tool again with thread_id "${threadId}" and no message`;
  if (status === "busy") return { status: "working", text: `The agent is still working. For its answer, ${again}.` };
  if (status === "interrupted") {
    const text = `${describePause(turn)}\nNo message of yours can settle this. Tell the user, and afterwards ${again}.`;
    return { status: "waiting", text, interrupts: listInterrupts(turn) };
  }
  if (ended?.status === "cancelled") return { status: "cancelled", text: "The agent was stopped before it answered." };
  const fault = faultOf(turn);
  if (fault) return { status: "failed", text: `${fault.code}: ${fault.detail}` };
  const structured_response = ended?.structured_response ?? undefined;
  const text = (ended && outputForAgent(ended)) || JSON.stringify(structured_response) || "";
  return { status: "completed", text, structured_response };
}

const textBlock = (text: string) => ({ type: "text" as const, text });

export const refusalResult = (text: string): CallToolResult => ({ isError: true, content: [textBlock(text)] });

/** Some clients show their model only the content and others only the structured content, so each is whole. */
export function toResult(threadId: string, turn: Turn, refusal?: string): CallToolResult {
  const outcome = { thread_id: threadId, ...outcomeOf(threadId, turn) };
  if (refusal) outcome.text = `${refusal}\n${outcome.text}`;
  const { text, interrupts: _, ...rest } = outcome;
  return {
    content: [textBlock(text), textBlock(JSON.stringify(rest))].filter((block) => block.text),
    structuredContent: outcome,
    isError: Boolean(refusal) || outcome.status === "failed" || outcome.status === "cancelled",
  };
}
