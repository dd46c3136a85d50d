import { z } from "zod";
import { Interrupt } from "../interrupts/schema.ts";
import { Plan } from "../plans/schema.ts";
import { JsonObject } from "../schema/common.ts";
import { Message, Todo } from "../threads/message-schema.ts";
import { Feedback, Run } from "../threads/run-schema.ts";
import { Usage } from "../usage/schema.ts";
import type { EventType, ThreadEvent } from "./schema.ts";

const Sent = Message.pick({ id: true, type: true }).extend({ content: Message.shape.content.optional() });

const RunData = z.discriminatedUnion("event", [
  z.object({
    event: z.literal("queued"),
    message: Message.optional().describe("The caller's message, if the run opens a turn."),
    messages: z.array(Sent).optional().describe("The whole input, if it is more than one human message."),
    replaces: z
      .string()
      .optional()
      .describe("When the run starts, `message` takes the place of this one and of all after it."),
  }),
  z.object({ event: z.literal("started") }),
  z.object({ event: z.literal("retrying"), detail: z.string() }),
  Run.pick({ status: true, stop_reason: true, output: true, structured_response: true, error: true })
    .extend({
      event: z.literal("ended"),
      usage: Usage.partial({
        cached_input_tokens: true,
        cache_write_tokens: true,
        unpriced_calls: true,
        cost_usd: true,
      }).describe("An event that 0.1.0 wrote has only the required fields."),
    })
    .describe("The run's last event, but for `feedback` and `title`."),
]);

const MessagesData = z.object({
  id: z.string().describe("The reply that this piece adds to."),
  text: z.string().optional(),
  reasoning: z.string().optional(),
  node: z.string().optional().describe("In an operator's graph, the node that called the model."),
  tool_call_chunks: z
    .array(z.object({ index: z.int(), id: z.string(), name: z.string(), args: z.string() }).partial())
    .optional(),
  discarded: z.literal(true).optional().describe("The reply is abandoned, with all its earlier pieces."),
});

const UpdatesData = z
  .record(
    z.string(),
    z.object({ messages: z.array(Message), todos: z.array(Todo), plan: Plan, values: JsonObject }).partial(),
  )
  .describe("What a step added, by its node. `plan` has only changed tasks, and `values` a graph's keys.");

const CheckpointData = z
  .object({
    checkpoint_id: z.string(),
    source: z
      .string()
      .describe("LangGraph's: `input`, `loop`, `update` or `fork`. Or `resume`, for where a run goes on."),
  })
  .describe("The state was saved. A spec's agent logs this only for the LangGraph stream modes that need it.");

const call = { tool_call_id: z.string(), name: z.string() };

const ToolsData = z.discriminatedUnion("event", [
  z.object({ event: z.literal("started"), ...call, args: z.unknown() }),
  z.object({
    event: z.enum(["finished", "failed"]),
    ...call,
    result: Message.shape.content.optional(),
    cut_off: z.literal(true).optional().describe("It failed because its turn ended first."),
  }),
]);

const SubagentData = z.object({
  event: z.enum(["started", "finished", "failed"]),
  ...call,
  task_id: z.string().optional().describe("The task of a plan that it works on."),
});

const InterruptData = z.object({
  event: z.enum(["requested", "answered", "withdrawn", "expired"]),
  interrupt: Interrupt,
});

/** The `data` of each type of event. It describes the log, and events are not parsed by it on their way out. */
export const EventData = z
  .object({
    run: RunData,
    messages: MessagesData,
    updates: UpdatesData,
    checkpoint: CheckpointData,
    tools: ToolsData,
    subagent: SubagentData,
    interrupt: InterruptData,
    custom: z.unknown().describe("Whatever a tool gave to its stream writer."),
    warning: z.object({ code: z.string(), detail: z.string() }),
    feedback: z
      .object({ feedback: Feedback.nullable() })
      .describe("The run was rated, or with null that was taken back."),
    title: z
      .object({ title: z.string().nullable() })
      .describe("The thread was renamed. The event names its newest run."),
  } satisfies Record<EventType, z.ZodType>)
  .meta({ id: "EventData", description: "Each property is the `data` of the events whose `type` is its name." });
export type EventData = z.infer<typeof EventData>;

/** An event whose `type` narrows its `data`. */
export type TypedEvent = {
  [Type in EventType]: Omit<ThreadEvent, "type" | "data"> & { type: Type; data: EventData[Type] };
}[EventType];

/** What a `messages` event adds to a reply. */
export type ReplyPiece = Omit<EventData["messages"], "id" | "discarded">;
