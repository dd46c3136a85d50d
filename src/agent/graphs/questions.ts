// What operator code asks with `interrupt()`, as interrupts of the inbox, and their decisions as its answers.
import { isDeepStrictEqual } from "node:util";
import type { ToolCall } from "@langchain/core/messages";
import { z } from "zod";
import { DecisionType } from "../../interrupts/schema.ts";
import type { Question, StoredInterrupt } from "../../interrupts/sql.ts";
import { JsonObject } from "../../schema/common.ts";

/** An interrupt as LangGraph saves it. */
export interface Raised {
  id: string;
  value: unknown;
  response_schema?: unknown;
}

type Approval = Pick<Question, "request" | "allowed_decisions" | "args_schema">;

const Action = z.object({ name: z.string(), args: JsonObject, description: z.string().optional() });

/** What LangChain's human-in-the-loop middleware asks about all the calls of a reply. */
const Review = z.object({
  actionRequests: z.array(Action).min(1),
  reviewConfigs: z.array(
    z.object({
      actionName: z.string(),
      allowedDecisions: z.array(DecisionType).min(1),
      argsSchema: JsonObject.optional(),
    }),
  ),
});

/** What it asks about one call, in its mode `per_call`. The schema of the answer has a variant for each decision. */
const CallReview = Action.extend({ type: z.literal("tool_approval"), tool_call_id: z.string() });
const Variant = z.object({
  properties: z.object({
    type: z.object({ const: DecisionType }),
    edited_action: z.object({ properties: z.object({ args: JsonObject }) }).optional(),
  }),
});

function requestOf({ name, args, description }: z.infer<typeof Action>, id: string | undefined): Question["request"] {
  return { tool: name, tool_call_id: id ?? null, args, description: description ?? `The agent wants to call ${name}.` };
}

function readCallReview({ value, response_schema }: Raised): Approval[] | undefined {
  const call = CallReview.safeParse(value).data;
  const { oneOf, anyOf } = Object(response_schema);
  const variants = z.array(Variant).safeParse(oneOf ?? anyOf ?? [response_schema]).data;
  if (!call || !variants) return undefined;
  const edit = variants.find(({ properties }) => properties.edited_action)?.properties.edited_action;
  const allowed_decisions = variants.map(({ properties }) => properties.type.const);
  return [
    { request: requestOf(call, call.tool_call_id), allowed_decisions, args_schema: edit?.properties.args ?? null },
  ];
}

/** One approval for each call, if LangChain's middleware raised the interrupt. It gives no ids, so `calls` do. */
export function readApprovals(raised: Raised, calls: ToolCall[]): Approval[] | undefined {
  const review = Review.safeParse(raised.value).data;
  if (!review) return readCallReview(raised);
  const unmatched = new Set(calls);
  return review.actionRequests.map((action) => {
    const call = [...unmatched].find(({ name, args }) => name === action.name && isDeepStrictEqual(args, action.args));
    if (call) unmatched.delete(call);
    const config = review.reviewConfigs.find(({ actionName }) => actionName === action.name);
    return {
      request: requestOf(action, call?.id),
      allowed_decisions: config?.allowedDecisions ?? ["approve", "reject"],
      args_schema: config?.argsSchema ?? null,
    };
  });
}

function toLangChainDecision({ request, decision }: StoredInterrupt): object {
  const { type = "reject", args, message, value } = decision ?? {};
  if (type !== "edit") return { type, message: message ?? JSON.stringify(value) };
  const action = { name: request.tool, args };
  return { type, editedAction: action, edited_action: action };
}

function answerOf(asked: StoredInterrupt[]): unknown {
  const [{ kind, decision }] = asked as [StoredInterrupt];
  if (kind === "custom") return decision?.message ?? decision?.value ?? null;
  const decisions = asked.map(toLangChainDecision);
  // The middleware reads `decisions`, or in its mode `per_call` the one decision itself.
  return { ...decisions[0], decisions };
}

/** The answers that no checkpoint holds yet, by LangGraph's id. A review is answered once all of its calls are. */
export function undeliveredAnswers(interrupts: StoredInterrupt[]): Map<string, unknown> {
  const groups = new Map<string, StoredInterrupt[]>();
  for (const one of interrupts) {
    if (one.graph_id && !groups.get(one.graph_id)?.push(one)) groups.set(one.graph_id, [one]);
  }
  return new Map(
    [...groups]
      .filter(([, asked]) => asked.every(({ status, delivered }) => status === "answered" && !delivered))
      .map(([id, asked]) => [id, answerOf(asked)]),
  );
}
