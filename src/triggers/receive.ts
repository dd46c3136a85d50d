import { createHash } from "node:crypto";
import type { Caller } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import { batch } from "../db/batch.ts";
import { lockKey } from "../db/queryable.ts";
import { asTenant, type Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import { findOccurrence, recordOccurrence, refusalOf } from "../occurrences/sql.ts";
import { Label } from "../schema/common.ts";
import { findSealedSecrets } from "../secrets/sql.ts";
import { getTenantPolicy } from "../tenants/sql.ts";
import { openChat } from "../threads/chats.ts";
import { idOf } from "../threads/chats-sql.ts";
import { runCommand } from "../threads/command.ts";
import { sendMessage } from "../threads/message.ts";
import { readPayload, toMessage, valueAt } from "./payload.ts";
import { SCHEMES, type Sent } from "./schemes.ts";
import { getTrigger, type StoredTrigger } from "./sql.ts";

interface Started {
  thread_id: string;
  run_id: string;
}

/** Anyone can send a wrong signature, so these share one occurrence, which is written at most this often. */
const NOTE_EVERY_MS = 10_000;

const secretNameOf = ({ verify }: StoredTrigger["settings"]): string => verify.secret.slice("${secret.".length, -1);

/** The trigger, if the request has its signature. */
async function authenticate(
  { db, cipher }: Host,
  tenantId: string,
  triggerId: string,
  sent: Sent,
): Promise<StoredTrigger> {
  const trigger = await asTenant(db, { tenantId, refusable: true }, async (tx) => {
    const found = await getTrigger(tx, triggerId);
    const name = secretNameOf(found.settings);
    const [secret] = await findSealedSecrets(tx, null, [name]);
    const value = secret && cipher.open<string>("secret", secret.sealed_value).trim();
    if (value && SCHEMES[found.settings.verify.scheme].isSigned(sent, value)) return found;
    const id = idOf(triggerId);
    const detail = value
      ? `A request's signature was old, or not made with the secret ${name}.`
      : `The secret ${name} is not set.`;
    if (!(Date.parse((await findOccurrence(tx, id))?.at ?? "") > Date.now() - NOTE_EVERY_MS))
      await recordOccurrence(tx, id, { trigger_id: triggerId }, { error: { code: "unauthorized", detail } });
    return undefined;
  });
  if (!trigger) throw new Problem("unauthorized", "The signature is missing, wrong or too old.");
  return trigger;
}

async function start(
  tx: Tx,
  host: Host,
  caller: Caller,
  { trigger_id, settings }: StoredTrigger,
  id: string,
  payload: unknown,
  content: string,
): Promise<Started> {
  const [, earlier] = await batch([() => lockKey(tx, `delivery ${tx.tenantId} ${id}`), () => findOccurrence(tx, id)]);
  if (earlier?.thread_id && earlier.run_id) return { thread_id: earlier.thread_id, run_id: earlier.run_id };
  const { agent, thread_key, user_key, enabled } = settings;
  if (!enabled) throw new Problem("conflict", "The trigger is disabled.");
  const userId = user_key ? Label.safeParse(valueAt(payload, user_key)).data : null;
  if (userId === undefined) throw new Problem("invalid", `user_key: the payload names no user at ${user_key}.`);
  const subject = thread_key ? valueAt(payload, thread_key) : undefined;
  const chat = {
    id: subject === undefined ? `delivery ${id}` : `subject ${subject}`,
    agent,
    userId,
    source: trigger_id,
  };
  const threadId = await openChat(tx, host, caller, chat);
  const { run_id } = await sendMessage(tx, host, caller, threadId, { content, multitask_strategy: "enqueue" });
  if ((await getTenantPolicy(tx)).suspended) throw new Problem("tenant_suspended", "The tenant is suspended.");
  await recordOccurrence(tx, id, { trigger_id }, { thread_id: threadId, run_id });
  return { thread_id: threadId, run_id };
}

/** Stores the run for a signed delivery, or gives the reply to a check of the URL. A refused one may be sent again. */
export async function receiveDelivery(
  host: Host,
  tenantId: string,
  addressed: string,
  sent: Sent,
): Promise<Started | { check: object }> {
  // Other ids are made from it, and a repeat must be known however its URL is spelled.
  const triggerId = addressed.toLowerCase();
  const trigger = await authenticate(host, tenantId, triggerId, sent);
  const scheme = SCHEMES[trigger.settings.verify.scheme];
  let id = idOf(triggerId, createHash("sha256").update(sent.body).digest("hex"));
  try {
    const payload = readPayload(sent);
    const check = scheme.answerCheck?.(sent, Object(payload));
    if (check) return { check };
    const named = scheme.idOf(sent, Object(payload));
    if (named) id = idOf(triggerId, "id", JSON.stringify(named));
    const content = toMessage(trigger.settings.content, scheme.eventOf?.(sent), payload);
    return await runCommand(host, { system: "trigger", tenantId }, (tx, caller) =>
      start(tx, host, caller, trigger, id, payload, content),
    );
  } catch (error) {
    if (error instanceof Problem)
      await asTenant(host.db, { tenantId }, (tx) =>
        recordOccurrence(tx, id, { trigger_id: triggerId }, refusalOf(error)),
      );
    throw error;
  }
}
