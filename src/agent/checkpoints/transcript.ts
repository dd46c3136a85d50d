import type { AIMessage, BaseMessage, ToolMessage } from "@langchain/core/messages";
import { z } from "zod";
import { readCursor, writeCursor } from "../../db/paging.ts";
import type { Tx } from "../../db/transaction.ts";
import { cutReasonOf } from "../../models/cut-short.ts";
import { isJsonObject, type Page, type PageQuery } from "../../schema/common.ts";
import type { Message, TranscriptMessage } from "../../threads/message-schema.ts";
import { Checkpointer } from "./checkpointer.ts";
import { isMessage, openMessageArchive } from "./message-archive.ts";
import { decodeMessage, encodeMessage } from "./message-codec.ts";
import { findOrigins, type Origin } from "./origins-sql.ts";
import { type Reference, sliceRanges } from "./packing.ts";
import { findMessagesAt, getHistoryBytes, insertCheckpointRows } from "./sql.ts";

/** A page ends early once it is this large. */
const PAGE_BYTES = 16 * 1024 * 1024;

/** A checkpointer whose reads and writes are part of `tx`. */
export function checkpointerIn(tx: Tx, turnId: string | null = null): Checkpointer {
  return new Checkpointer(tx, (threadId, rows) => insertCheckpointRows(tx, threadId, turnId, [rows]));
}

export function toWireMessage(message: BaseMessage): Message {
  const wire: Message = { id: message.id ?? "", type: message.type, content: message.content };
  if (message.type === "tool") {
    const { tool_call_id, name, status = "success" } = message as ToolMessage;
    return { ...wire, tool_call_id, name, status };
  }
  const calls = (message as AIMessage).tool_calls ?? [];
  if (calls.length > 0) wire.tool_calls = calls.map(({ id = "", name, args }) => ({ id, name, args }));
  if (Reflect.get(message.response_metadata, "stopped")) wire.stopped = true;
  const cutBy = message.type === "ai" && cutReasonOf(message);
  if (cutBy) wire.cut_by = cutBy;
  const report = message.type === "human" && Reflect.get(message.response_metadata, "task_report");
  if (report) wire.task_report = report;
  return wire;
}

/** A page of the main agent's messages, oldest first. It reads only that page, however long the thread is. */
export async function readTranscript(tx: Tx, threadId: string, query: PageQuery): Promise<Page<TranscriptMessage>> {
  const offset = readCursor(query.cursor, z.int32().min(0)) ?? 0;
  const head = await checkpointerIn(tx).getPackedTuple({ configurable: { thread_id: threadId } });
  const state = head?.checkpoint.channel_values.messages as Reference | undefined;
  const ranges = isJsonObject(state) && state.$ === "messages" ? state.ranges : [];
  const saved = ranges.reduce((count, [start, end]) => count + end - start, 0);
  const rows = await findMessagesAt(tx, threadId, "", sliceRanges(ranges, offset, query.limit), PAGE_BYTES);
  const messages = rows.map(({ body }) => decodeMessage(body));

  // Results of calls that finished beside a paused or running one. Their order is settled only when the step
  // ends, so they are kept together on the last page where they fit.
  const writes = head?.pendingWrites?.flatMap(([, channel, value]) => (channel === "messages" ? [value] : [])) ?? [];
  const atEnd = offset + rows.length >= saved;
  const results = atEnd ? (await openMessageArchive(tx, threadId, "").unpack(writes)).flat().filter(isMessage) : [];
  const rest = results.filter(({ type }) => type === "tool").slice(Math.max(0, offset - saved));
  const taken = rows.length === 0 || rows.length + rest.length <= query.limit ? rest.slice(0, query.limit) : [];
  messages.push(...taken);
  const hasMore = !atEnd || taken.length < rest.length;
  const stored = messages.map((message, at) => ({
    digest: (rows[at] ?? encodeMessage(message)).digest,
    isHuman: message.type === "human",
  }));
  const origins = stored.length > 0 ? await findOrigins(tx, threadId, stored) : [];
  const data = messages.map((message, at) => ({ ...toWireMessage(message), ...(origins[at] as Origin) }));
  return { data, next_cursor: hasMore ? writeCursor(offset + messages.length) : null };
}

/** All of the main agent's messages. It counts as large work if the thread is large. */
export async function readWholeTranscript(tx: Tx, threadId: string): Promise<TranscriptMessage[]> {
  tx.expectWork(await getHistoryBytes(tx, threadId));
  const pages: TranscriptMessage[][] = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page: Page<TranscriptMessage> = await readTranscript(tx, threadId, { cursor, limit: 100_000 });
    pages.push(page.data);
    cursor = page.next_cursor;
  }
  return pages.flat();
}
