import { AIMessageChunk, type AIMessageChunkFields } from "@langchain/core/messages";
import type { EventData } from "../../events/data-schema.ts";
import { type SdkMessage, toSdkMessage } from "./messages.ts";
import type { StreamMode } from "./schema/run.ts";

/** One event of the SDK's stream. */
export interface Part {
  event: string;
  data: unknown;
}

/** Makes the parts of the modes `messages-tuple` and `messages`. */
export interface MessageParts {
  piece(piece: EventData["messages"], metadata: object): Part[];
  /** The parts for a message that was added to the state. A reply that came in chunks is not sent again as a tuple. */
  saved(message: SdkMessage, metadata: object): Part[];
}

function fieldsOf({ id, text = "", reasoning, tool_call_chunks = [] }: EventData["messages"]): AIMessageChunkFields {
  return {
    id,
    content: text,
    additional_kwargs: reasoning ? { reasoning_content: reasoning } : {},
    tool_call_chunks: tool_call_chunks.map((chunk) => ({ ...chunk, type: "tool_call_chunk" as const })),
  };
}

export const toChunk = (piece: EventData["messages"]): AIMessageChunk => new AIMessageChunk(fieldsOf(piece));

export const toSdkChunk = (piece: EventData["messages"]): object => ({
  ...toSdkMessage(toChunk(piece)),
  ...fieldsOf(piece),
});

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
    saved: (message, metadata) => whole(message, metadata, !open.has(message.id)),
    piece(piece, metadata) {
      const { id, discarded } = piece;
      if (discarded) return whole({ id, type: "remove", content: [] }, metadata, true);
      const sum = sums ? (open.get(id)?.concat(toChunk(piece)) ?? toChunk(piece)) : undefined;
      const parts = [
        ...(tuples ? [{ event: "messages", data: [toSdkChunk(piece), metadata] }] : []),
        ...(sum ? [...introduce(id, metadata), { event: "messages/partial", data: [toSdkMessage(sum)] }] : []),
      ];
      open.set(id, sum);
      return parts;
    },
  };
}
