import { v5 } from "@langchain/core/utils/uuid";
import { lockKey } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { Id } from "../schema/common.ts";

/** How a protocol's client names a thread. The same `id` is another thread for each user and agent. */
export interface Chat {
  id: string;
  agent: string;
  userId: string | null;
  /** The trigger whose threads these are, which no client can name. */
  source?: string;
}

const NAMESPACE = "6f1d2c3e-8a54-4b7e-9c10-2d7b5e9a4f61";

/** The same UUID for the same names. It is stored, so it must never change. */
export const idOf = (...names: (string | null)[]): string => v5(JSON.stringify(names), NAMESPACE);

const keyOf = ({ id, agent, userId, source }: Chat): string => idOf(userId, agent, id, ...(source ? [source] : []));

/** The chat's thread, if it has begun. The id of one of that user's threads with that agent also names it. */
export async function findChat(tx: Tx, chat: Chat): Promise<string | undefined> {
  const { rows } = await tx.query<{ thread_id: string }>(
    `select thread_id from threads where chat_key = $1 or thread_id = $2 and agent = $3 and user_id is not distinct from $4
     order by chat_key = $1 is not true limit 1`,
    [keyOf(chat), Id.safeParse(chat.id).data, chat.agent, chat.userId],
  );
  return rows[0]?.thread_id;
}

/** Keeps two first messages from making two threads. */
export async function lockChat(tx: Tx, chat: Chat): Promise<void> {
  await lockKey(tx, `chat ${tx.tenantId} ${keyOf(chat)}`);
}

export async function nameChat(tx: Tx, threadId: string, chat: Chat): Promise<void> {
  await tx.query("update threads set chat_key = $2 where thread_id = $1", [threadId, keyOf(chat)]);
}

/** The chat's turn that is under way or paused, or else its last that was not rolled back. */
export async function findLastTurn(tx: Tx, chat: Chat): Promise<{ thread_id: string; turn_id: string } | undefined> {
  const thread_id = await findChat(tx, chat);
  if (!thread_id) return undefined;
  const { rows } = await tx.query<{ turn_id: string | null }>(
    `select coalesce(turn_id, (
       select turn_id from runs where thread_id = $1 and not rolled_back order by after_seq desc limit 1)) as turn_id
     from threads where thread_id = $1`,
    [thread_id],
  );
  return rows[0]?.turn_id ? { thread_id, turn_id: rows[0].turn_id } : undefined;
}
