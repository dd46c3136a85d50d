import { AIMessageChunk, type AIMessageChunkFields } from "@langchain/core/messages";
import type { EventData } from "../../events/data-schema.ts";
import { type SdkMessage, toSdkMessage } from "./messages.ts";
import type { StreamMode } from "./schema/run.ts";

type Piece = EventData["messages"];

/** One event of the SDK's stream. */
export interface Part {
  event: string;
  data: unknown;
}

/** Makes the parts of the modes `messages-tuple` and `messages`. */
export interface MessageParts {
  piece(piece: Piece, metadata: object): Part[];
  /** The parts for a message that was added to the state. A reply that came in chunks is not sent again as a tuple. */
  saved(message: SdkMessage, metadata: object): Part[];
}

function fieldsOf({ id, text = "", reasoning, tool_call_chunks = [] }: Piece): AIMessageChunkFields {
  return {
    id,
    content: text,
    additional_kwargs: reasoning ? { reasoning_content: reasoning } : {},
    tool_call_chunks: tool_call_chunks.map((chunk) => ({ ...chunk, type: "tool_call_chunk" as const })),
  };
}

export const toChunk = (piece: Piece): AIMessageChunk => new AIMessageChunk(fieldsOf(piece));

export const toSdkChunk = (piece: Piece): object => ({
  ...toSdkMessage(toChunk(piece)),
  ...fieldsOf(piece),
});

/** The empty chunk that ends a streamed reply. Some clients close a message only when they get its `finish_reason`. */
function lastChunkOf({ id = "", tool_calls, response_metadata }: SdkMessage): object {
  const hasCalls = Array.isArray(tool_calls) && tool_calls.length > 0;
  const finish_reason = hasCalls ? "tool_calls" : (Object(response_metadata).finish_reason ?? "stop");
  return { ...toSdkChunk({ id }), response_metadata: { finish_reason } };
}

/**
 * The log gathers what a model streams. `@ag-ui/langgraph` reads one thing from a chunk, so this gives a piece for each:
 * the reasoning, the text, a call's name, and a call's arguments.
 */
export function splitPiece({ reasoning, text, tool_call_chunks = [], ...piece }: Piece): Piece[] {
  const chunks = tool_call_chunks.flatMap(({ args, ...call }) =>
    call.name && args
      ? [
          { ...call, args: "" },
          { index: call.index, args },
        ]
      : { ...call, args },
  );
  return [
    ...(reasoning ? [{ ...piece, reasoning }] : []),
    ...(text ? [{ ...piece, text }] : []),
    ...chunks.map((chunk) => ({ ...piece, tool_call_chunks: [chunk] })),
  ];
}

export function openMessageParts(modes: StreamMode[]): MessageParts {
  const [tuples, sums] = [modes.includes("messages-tuple"), modes.includes("messages")];
  /** The replies being streamed. In the mode `messages`, each has its chunks so far, joined. */
  const open = new Map<string | undefined, AIMessageChunk | undefined>();

  const introduce = (id: string | undefined, metadata: object): Part[] =>
    open.has(id) ? [] : [{ event: "messages/metadata", data: { [id ?? ""]: { metadata } } }];

  function whole(message: SdkMessage, metadata: object, asTuple: boolean): Part[] {
    const parts = [
      ...(tuples && asTuple ? [{ event: "messages", data: [message, metadata] }] : []),
      ...(sums ? [...introduce(message.id, metadata), { event: "messages/complete", data: [message] }] : []),
    ];
    open.delete(message.id);
    return parts;
  }

  return {
    saved(message, metadata) {
      const wasStreamed = open.has(message.id);
      const last = tuples && wasStreamed ? [{ event: "messages", data: [lastChunkOf(message), metadata] }] : [];
      return [...last, ...whole(message, metadata, !wasStreamed)];
    },
    piece(piece, metadata) {
      const { id, discarded } = piece;
      if (discarded) return whole({ id, type: "remove", content: [] }, metadata, true);
      const sum = sums ? (open.get(id)?.concat(toChunk(piece)) ?? toChunk(piece)) : undefined;
      const parts = [
        ...(tuples ? splitPiece(piece).map((one) => ({ event: "messages", data: [toSdkChunk(one), metadata] })) : []),
        ...(sum ? [...introduce(id, metadata), { event: "messages/partial", data: [toSdkMessage(sum)] }] : []),
      ];
      open.set(id, sum);
      return parts;
    },
  };
}
