import { batch } from "../db/batch.ts";
import { onlyRow } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import type { ConnectionKey } from "./connections-sql.ts";

export interface LinkRow extends ConnectionKey {
  tenant_id: string;
  link_digest: Buffer;
  app: string;
  sealed_secret: string;
  /** Whether a sign-in has begun through it, and has time left to finish. */
  is_signing_in: boolean;
}

export interface NewLink extends ConnectionKey, Pick<LinkRow, "link_digest" | "app" | "sealed_secret"> {
  seconds: number;
  /** The thread that waits for it. */
  thread_id?: string;
}

/** What a link waits for: the provider's redirect with `state`, and then the page's request with the code. */
export type Step = "state" | "code";
export type Outcome = "connected" | "declined";

export const LINK_COLUMNS = `tenant_id, link_digest, user_id, app_key, of_operator, app, sealed_secret,
  coalesce(step = 'state' and step_expires_at > now() + interval '5 minutes', false) as is_signing_in`;
const OF_CONNECTION = "user_id = $1 and app_key = $2 and of_operator = $3";

/** A link that no run waits for replaces the last such one, so that asking again adds no row. Returns when it ends. */
export async function insertLink(tx: Tx, link: NewLink): Promise<string> {
  const { user_id, app_key, of_operator, thread_id } = link;
  const key = [user_id, app_key, of_operator];
  const [, inserted] = await batch([
    () => thread_id ?? tx.query(`delete from connection_links where ${OF_CONNECTION} and thread_id is null`, key),
    () =>
      tx.query<{ expires_at: string }>(
        `insert into connection_links (user_id, app_key, of_operator, app, link_digest, sealed_secret, expires_at, thread_id)
         values ($1, $2, $3, $4, $5, $6, now() + make_interval(secs => $7), $8) returning expires_at`,
        [...key, link.app, link.link_digest, link.sealed_secret, link.seconds, thread_id],
      ),
  ]);
  return onlyRow(inserted).expires_at;
}

export async function lockLink(tx: Tx, digest: Buffer): Promise<LinkRow | undefined> {
  const { rows } = await tx.query<LinkRow>(
    `select ${LINK_COLUMNS} from connection_links where link_digest = $1 and outcome is null and expires_at > now() for update`,
    [digest],
  );
  return rows[0];
}

/** Makes a link wait for a step, and forget any earlier one. */
export async function awaitStep(
  tx: Tx,
  link: Pick<LinkRow, "link_digest" | "sealed_secret">,
  { step, digest, seconds }: { step: Step; digest: Buffer; seconds: number },
): Promise<void> {
  await tx.query(
    `update connection_links set sealed_secret = $2, step = $3, step_digest = $4,
       step_expires_at = case when step_digest = $4 then step_expires_at else now() + make_interval(secs => $5) end
     where link_digest = $1`,
    [link.link_digest, link.sealed_secret, step, digest, seconds],
  );
}

/**
 * Ends all the links to a connection, and returns whether `link` was still among them. Those that a run waits for stay
 * until it has been told.
 */
export async function closeLinks(tx: Tx, link: LinkRow, outcome: Outcome): Promise<boolean> {
  const { rows } = await tx.query<{ link_digest: Buffer }>(
    `with told as (
       update connection_links set outcome = $4, step = null, step_digest = null
       where ${OF_CONNECTION} and thread_id is not null returning link_digest
     ), deleted as (delete from connection_links where ${OF_CONNECTION} and thread_id is null returning link_digest)
     select * from told union all select * from deleted`,
    [link.user_id, link.app_key, link.of_operator, outcome],
  );
  return rows.some(({ link_digest }) => link_digest.equals(link.link_digest));
}

/** How the links that a thread waits for have ended. */
export async function findOutcomes(tx: Tx, threadId: string): Promise<{ outcome: Outcome; link_digest: Buffer }[]> {
  const sql = "select outcome, link_digest from connection_links where thread_id = $1 and outcome is not null";
  return (await tx.query<never>(sql, [threadId])).rows;
}

export async function deleteLinks(tx: Tx, digests: Buffer[]): Promise<void> {
  await tx.query("delete from connection_links where link_digest = any($1::bytea[])", [digests]);
}

export async function deleteUserLinks(tx: Tx, userId: string): Promise<void> {
  await tx.query("delete from connection_links where user_id = $1", [userId]);
}
