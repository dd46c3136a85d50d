// A turn does nothing for the index. Workers index the threads that have changed, many at a time, and a search first
// indexes those that they have not reached. Words are read from the transcript as it is now, however it came about.
import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { SERVER } from "../../concurrency/owner.ts";
import type { Host } from "../../context.ts";
import { batch } from "../../db/batch.ts";
import { lockKey } from "../../db/queryable.ts";
import { topics } from "../../db/signals.ts";
import { asTenant, type Tx } from "../../db/transaction.ts";
import { DatabaseUnavailable } from "../../errors.ts";
import { searchWords } from "../../text/words.ts";
import { openingOf, spokenText } from "../title.ts";
import {
  findDigests,
  findSaid,
  findUnindexed,
  type Indexed,
  type Said,
  type Selection,
  saveIndexed,
  type Unindexed,
} from "./index-sql.ts";
import { findTenantsToIndex } from "./system-sql.ts";

const THREADS_AT_ONCE = 100;
const MESSAGES_AT_ONCE = 2000;
const BYTES_AT_ONCE = 2 ** 19;
/** Only the start of a longer message is indexed. */
const MAX_MESSAGE_CHARS = 200_000;
/** Other work gets the process after this much text. */
const CHARS_AT_ONCE = 20_000;

/** It covers the opening, so that one which an edit has changed is checked against the transcript. */
function fingerprintOf(opening: string | null, digests: string[]): string {
  return createHash("sha256").update(`${digests} ${opening}`).digest("base64url").slice(0, 22);
}

/** What a thread's row becomes with `said`, the messages that follow the first `known` of its transcript. */
function indexThread(thread: Unindexed, digests: string[], known: number, said: Said[]): Indexed {
  const spoken = said.flatMap(({ body }) => (body?.type === "human" || body?.type === "ai" ? body : []));
  const words = new Set(spoken.flatMap(({ content }) => searchWords(spokenText(content).slice(0, MAX_MESSAGE_CHARS))));
  const first = spoken.find(({ type, content }) => type === "human" && /\S/.test(spokenText(content)));
  const count = known + said.length;
  // A message that is still queued has given the thread its opening, and is in no transcript yet.
  const keepsOpening = digests.length === 0 ? !thread.message_count : known > 0 && thread.opening !== null;
  const opening = keepsOpening ? thread.opening : openingOf(first?.content);
  return {
    thread_id: thread.thread_id,
    seen: thread.updated_at,
    is_complete: count === digests.length,
    adds: known > 0,
    words: [...words].join(" "),
    title_words: searchWords(thread.title ?? "").join(" "),
    opening,
    message_count: count,
    fingerprint: fingerprintOf(opening, digests.slice(0, count)),
  };
}

/** Indexes a bounded part of what is due, and says whether another batch would get further. A tenant's indexers take turns. */
export async function indexSomeThreads(tx: Tx, which: Selection): Promise<boolean> {
  const [, threads] = await batch([
    () => lockKey(tx, `thread words ${tx.tenantId}`),
    () => findUnindexed(tx, which, THREADS_AT_ONCE),
  ]);
  if (threads.length === 0) return false;
  const transcripts = await findDigests(tx, threads);
  const due = threads.map((thread) => {
    const [digests, count] = [transcripts.get(thread.thread_id) ?? [], thread.message_count ?? 0];
    return {
      thread,
      digests,
      known: thread.fingerprint === fingerprintOf(thread.opening, digests.slice(0, count)) ? count : 0,
    };
  });
  const wanted = due.flatMap(({ thread, digests, known }) =>
    digests.slice(known, known + MESSAGES_AT_ONCE).map((digest): [string, string] => [thread.thread_id, digest]),
  );
  const said = await findSaid(tx, wanted.slice(0, MESSAGES_AT_ONCE), BYTES_AT_ONCE);
  const indexed: Indexed[] = [];
  let chars = 0;
  for (const { thread, digests, known } of due) {
    const own = said.filter(({ thread_id }) => thread_id === thread.thread_id);
    if (own.length === 0 && known < digests.length) continue;
    const row = indexThread(thread, digests, known, own);
    if (row.opening !== thread.opening) tx.signal(topics.list(tx.tenantId, "threads"));
    indexed.push(row);
    chars += row.words.length;
    if (chars > CHARS_AT_ONCE) chars = await nextTurn(0);
  }
  const isStuck = (await saveIndexed(tx, indexed)) === 0 && said.length === 0;
  const finished = indexed.filter(({ is_complete }) => is_complete).length;
  return !isStuck && (finished < threads.length || finished === THREADS_AT_ONCE);
}

/** Gives each tenant that has threads to index one batch, and says whether any has more. */
export async function indexQuietThreads({ db, log }: Host, signal: AbortSignal): Promise<boolean> {
  let hasMore = false;
  for (const tenantId of await findTenantsToIndex(db)) {
    if (signal.aborted) break;
    const indexed = await asTenant(db, { tenantId, owner: SERVER, size: "unbounded" }, (tx) =>
      indexSomeThreads(tx, { onlyQuiet: true }),
    ).catch((err) => {
      if (err instanceof DatabaseUnavailable) throw err;
      log.error({ err, tenant_id: tenantId }, "indexing threads failed");
    });
    if (indexed) hasMore = true;
  }
  return hasMore;
}
