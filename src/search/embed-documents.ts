import { createHash } from "node:crypto";
import { batch } from "../db/batch.ts";
import { RunFailure } from "../errors.ts";
import { compilePermission } from "../files/permissions.ts";
import { MAX_TRIES } from "../models/call.ts";
import { EmbeddingFailure } from "../models/embeddings/embed.ts";
import { sliceWhole } from "../text/characters.ts";
import { type Embedder, openEmbedder, USER_BUDGET_SPENT } from "./embedder.ts";
import { listIndexes, requestIndexing, setFault } from "./indexes-sql.ts";
import { changedLength } from "./meaning.ts";
import { storable, textToEmbed } from "./passages.ts";
import { checkPgvector } from "./pgvector.ts";
import { findRoom } from "./room.ts";
import type { Stretch } from "./segment.ts";
import { readStretches } from "./segments-sql.ts";
import type { SearchIndex } from "./settings.ts";
import type { Turn } from "./turn.ts";
import {
  countPendingMembers,
  deferMembers,
  type EmbeddedBatch,
  findDimensions,
  findEmbedded,
  listDueMembers,
  type PendingMember,
  saveVectors,
  vectorBytes,
} from "./vectors-sql.ts";

const MAX_PAUSE_SECONDS = 60;
const MAX_ASKED_SECONDS = 3600;
const DEFERRED_SECONDS = 30;
/** A text that is refused at this length is not refused for its length. */
const MIN_CUT_CHARS = 200;
const NO_ROOM = "storage_exhausted";

type Embed = (texts: string[]) => Promise<number[][]>;

const isRefusal = (error: unknown): boolean =>
  error instanceof RunFailure && ["model_rejected", "context_overflow"].includes(error.code);

/** After a refusal: halves the batch, and then the one text. One that is refused even so goes without a vector. */
async function embedApart(embed: Embed, texts: string[]): Promise<(number[] | undefined)[]> {
  const attempt = (some: string[]): Promise<(number[] | undefined)[]> =>
    embed(some).catch((error) => (isRefusal(error) ? embedApart(embed, some) : Promise.reject(error)));
  const [text = ""] = texts;
  if (texts.length === 1)
    return text.length > MIN_CUT_CHARS ? attempt([sliceWhole(text, 0, text.length >> 1)]) : [undefined];
  const half = texts.length >> 1;
  return [...(await attempt(texts.slice(0, half))), ...(await attempt(texts.slice(half)))];
}

/** One text that the provider refuses must not stop all the others, nor a wrong setting count against the texts. */
async function embedAll(embed: Embed, texts: string[]): Promise<(number[] | undefined)[]> {
  if (texts.length === 0) return [];
  try {
    return await embed(texts);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    await embed(["test"]);
    return embedApart(embed, texts);
  }
}

/** The passages for one request. A file that the agent may not read is not sent. */
function chooseBatch(
  { settings, batchSize }: Embedder,
  due: PendingMember[],
): Pick<EmbeddedBatch, "members"> & { stretches: Stretch[] } {
  const read = compilePermission(settings.permissions, "read");
  const chosen: ReturnType<typeof chooseBatch> = { members: [], stretches: [] };
  let room = batchSize;
  for (const { document_id, path, passages, embedded } of due) {
    const left = read.allows(path) ? passages - embedded : 0;
    const count = Math.min(left, room);
    if (count > 0) chosen.stretches.push({ document_id, path, first: embedded, count });
    if (count > 0 || left === 0)
      chosen.members.push({ document_id, embedded: embedded + count, is_done: count === left });
    room -= count;
  }
  return chosen;
}

/** Embeds some passages of one payer's documents. A text that already has a vector is not sent again. */
async function embedBatch(
  turn: Turn,
  index: SearchIndex,
  model: string,
  embedder: Embedder,
  due: PendingMember[],
): Promise<void> {
  const userId = due[0]?.user_id ?? null;
  const { members, stretches } = chooseBatch(
    embedder,
    due.filter(({ user_id }) => user_id === userId),
  );
  const [stored, room, dimensions] = await turn.read((tx) =>
    batch([() => readStretches(tx, stretches), () => findRoom(tx, userId), () => findDimensions(tx, model)]),
  );
  if (stored.length > 0 && room < stored.length * vectorBytes(dimensions ?? 0))
    throw new RunFailure(NO_ROOM, "They do not fit in storage_bytes.");
  const texts = new Map<string, string>();
  const passages: EmbeddedBatch["passages"] = [];
  for (const { document_id, ordinal, path, ...passage } of stored) {
    const text = await embedder.redact(textToEmbed(passage, path));
    const digest = createHash("sha256").update(text).digest("hex").slice(0, 32);
    texts.set(digest, text);
    passages.push({ document_id, ordinal, digest });
  }
  const known = await turn.read((tx) => findEmbedded(tx, model, [...texts.keys()]));
  const wanted = [...texts].filter(([digest]) => !known.has(digest));
  const embed: Embed = (some) =>
    embedder.embed({ texts: some, purpose: "document", signal: turn.signal, maxTries: MAX_TRIES }, userId);
  const made = await embedAll(
    embed,
    wanted.map(([, text]) => text),
  );
  const vectors = new Map(wanted.flatMap(([digest], at) => (made[at] ? [[digest, made[at]] as const] : [])));
  for (const { length } of vectors.values())
    if (length !== (dimensions ?? length)) throw changedLength(dimensions ?? 0, length);
  const saved = {
    vectors,
    members,
    passages: passages.filter(({ digest }) => known.has(digest) || vectors.has(digest)),
  };
  await turn.write((tx) => saveVectors(tx, index.index_id, model, saved));
}

/** Embeds until the turn is over, and says in how many seconds the index has more to do, if it has. */
async function embedIndex(turn: Turn, index: SearchIndex, model: string): Promise<number> {
  const { index_id } = index;
  let embedder: Embedder | undefined;
  do {
    const due = await turn.read((tx) => listDueMembers(tx, index_id, 128));
    const [first] = due;
    if (!first) return (await turn.read((tx) => countPendingMembers(tx, index_id, 1))) ? DEFERRED_SECONDS : Infinity;
    const missing = !embedder && (await checkPgvector(turn.host.db));
    if (missing) throw new RunFailure("model_unusable", missing);
    embedder ??= await openEmbedder({ ...turn, transact: turn.read }, index);
    await embedBatch(turn, index, model, embedder, due).catch(async (error: unknown) => {
      const { user_id } = first;
      if (user_id === null || !(error instanceof RunFailure) || ![USER_BUDGET_SPENT, NO_ROOM].includes(error.code))
        throw error;
      await turn.write((tx) => deferMembers(tx, index_id, user_id, DEFERRED_SECONDS));
    });
  } while (!turn.isOver());
  return 0;
}

/** One turn at the tenant's vectors. Returns in how many seconds the next is due, if one is. */
export async function embedDocuments(turn: Turn): Promise<number | null> {
  const indexes = await turn.read(listIndexes);
  let soonest = Infinity;
  const unfinished = new Set<string>();
  for (const index of indexes) {
    const { index_id, model, status, fault, failures, retry_at } = index;
    if (!model || (status !== "new" && status !== "listed")) continue;
    let seconds = retry_at ? (Date.parse(retry_at) - Date.now()) / 1000 : 0;
    try {
      if (seconds <= 0) {
        seconds = await embedIndex(turn, index, model);
        if (fault) await turn.write((tx) => setFault(tx, index_id, null));
      }
    } catch (error) {
      if (!(error instanceof RunFailure)) throw error;
      const asked = error instanceof EmbeddingFailure ? (error.waitMs ?? 0) / 1000 : 0;
      const pause = Math.max(Math.min(2 ** failures, MAX_PAUSE_SECONDS), Math.min(asked, MAX_ASKED_SECONDS));
      await turn.write((tx) => setFault(tx, index_id, storable(error.message), pause));
      seconds = pause;
    }
    soonest = Math.min(soonest, seconds);
    if (seconds !== Infinity || status === "new") unfinished.add(index.agent);
  }
  // A retired index can go once its successors are whole, and so can the vectors that were kept for use again.
  const mayDrop = indexes.some(({ status, agent }) => status === "retired" && !unfinished.has(agent));
  if (mayDrop || unfinished.size === 0) await turn.write((tx) => requestIndexing(tx, mayDrop ? "plan" : "words"));
  return soonest === Infinity ? null : soonest;
}
