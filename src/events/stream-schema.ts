import { z } from "zod";
import { ResumeRequest } from "../interrupts/schema.ts";
import { Id, PageQuery, ProblemReply, pageOf, queryInt, StorableText } from "../schema/common.ts";
import { NewMessage } from "../threads/message-schema.ts";
import { Run } from "../threads/run-schema.ts";
import { EventType, ThreadEvent } from "./schema.ts";

const Seq = queryInt(z.int().min(0));

/** `a,b`, or the same parameter several times. An empty one counts as absent. */
const commaList = <Item extends z.ZodType>(item: Item) =>
  z
    .preprocess((given) => {
      const items = [given].flat().flatMap((text) =>
        String(text)
          .split(",")
          .map((one) => one.trim()),
      );
      return items.some(Boolean) ? items.filter(Boolean) : undefined;
    }, z.array(item).max(100).optional())
    .optional();

export const StreamQuery = z.strictObject({
  after: Seq.optional().describe("Start after this `seq`. 0 is the start of the thread."),
  cursor: Seq.optional().describe("A `next_cursor`, or a `seq`. It wins over `after`."),
  types: commaList(EventType).describe("Only these event types, separated by commas."),
  ns: commaList(StorableText.max(2048)).describe(
    "Only this subagent invocation, such as `tools:<id>`, and those nested under it.",
  ),
  subagents: z.stringbool().optional().describe("`false` leaves out the subagents of the main agent, or of `ns`."),
  token: z.string().optional().describe("An end user's token, for a browser that cannot set a header."),
});
export type StreamQuery = z.infer<typeof StreamQuery>;

export const EventQuery = StreamQuery.extend({ limit: PageQuery.shape.limit.describe("For the JSON list only.") });

export const StreamHeaders = z.looseObject({
  "last-event-id": z
    .preprocess((text) => text || undefined, Seq.optional())
    .optional()
    .describe("For SSE. It wins over `cursor` and `after`, as a browser reconnects with the same URL."),
});

const LastSeq = z.int().describe("Where to go on, as `after`. It also counts the events that a filter left out.");

export const EventList = pageOf(ThreadEvent).extend({ last_seq: LastSeq });

export const CommandId = z.union([z.string().max(256), z.number()], "must be text or a number").nullish();
const id = CommandId.describe("Comes back in the reply.");

export const Command = z
  .discriminatedUnion(
    "op",
    [
      NewMessage.extend({ id, op: z.literal("message") }),
      ResumeRequest.extend({ id, op: z.literal("resume") }),
      z.strictObject({ id, op: z.literal("cancel"), run_id: Id }),
      z.strictObject({ id, op: z.literal("cursor") }),
    ],
    "must be message, resume, cancel or cursor",
  )
  .describe("A frame from the client.");
export type Command = z.infer<typeof Command>;

export const CommandReply = z
  .object({
    type: z.literal("reply"),
    id,
    ok: z.boolean(),
    data: z.union([Run, z.object({ last_seq: LastSeq })]).optional(),
    error: ProblemReply.extend({
      retry_after: z.int().optional().describe("Seconds, as in `Retry-After`."),
    }).optional(),
  })
  .meta({ id: "CommandReply" });
export type CommandReply = z.infer<typeof CommandReply>;
