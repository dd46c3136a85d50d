import type { Host } from "../context.ts";
import { batch } from "../db/batch.ts";
import type { Transact, Tx } from "../db/transaction.ts";
import { tryOpen } from "../secrets/cipher.ts";
import { type AppKey, clientOf, type Grant } from "./app.ts";
import { type AppRow, findAppRow } from "./apps-sql.ts";
import { type ConnectionRow, takeSomeConnections } from "./connections-sql.ts";
import { revokeGrant } from "./provider.ts";
import type { AppSettings } from "./schema.ts";

const ROWS_AT_ONCE = 200;
/** Each is up to two requests. */
const GRANTS_AT_ONCE = 16;
const GRANT_TIMEOUT_MS = 5000;
/** An app whose provider has let this many grants time out is not asked again. */
const MAX_TIMEOUTS = 16;
const TOTAL_TIMEOUT_MS = 30_000;

/** A deleted connection, with the app whose client may end its grant. */
export interface Taken {
  row: ConnectionRow;
  app: AppRow | undefined;
}

const idOf = ({ app_key, of_operator }: AppKey): string => `${of_operator} ${app_key}`;

export async function withApps(tx: Tx, rows: ConnectionRow[]): Promise<Taken[]> {
  const keys = [...new Map(rows.map((row) => [idOf(row), row]))];
  const apps = new Map(
    await batch(
      keys.map(
        ([id, key]) =>
          async () =>
            [id, await findAppRow(tx, key)] as const,
      ),
    ),
  );
  return rows.map((row) => ({ row, app: apps.get(idOf(row)) }));
}

/** Asks the provider to end a grant. Returns false if the grant has a revocation URL and was not ended there. */
export async function revokeTaken(host: Host, { row, app }: Taken, signal?: AbortSignal): Promise<boolean> {
  const settings = app && tryOpen<AppSettings>(host.cipher, "secret", app.sealed_secret);
  const grant = tryOpen<Grant>(host.cipher, "secret", row.sealed_secret);
  if (!settings || !grant?.terms.revocation_url || grant.terms.client !== clientOf(settings)) return true;
  // The app's secret goes only to the address that it was saved with.
  return settings.revocation_url === grant.terms.revocation_url && revokeGrant(host, settings, grant, signal);
}

/**
 * Deletes a tenant's connections, or those to one app, and revokes their grants, a few at a time. It gives up on an app
 * whose provider keeps timing out, and on all of them after a while, so the caller must delete what is left. Grants
 * that an archive holds stay valid, unless `exportedToo` is set.
 */
export async function revokeConnections(
  host: Host,
  tenantId: string,
  step: Transact,
  { app, exportedToo = false }: { app?: AppKey; exportedToo?: boolean },
): Promise<void> {
  const deadline = performance.now() + TOTAL_TIMEOUT_MS;
  const timeouts = new Map<string, number>();
  let failed = 0;
  let outOfTime = false;

  async function* takeAll(): AsyncGenerator<Taken> {
    for (let more = true; more; ) {
      const taken = await step(async (tx) => withApps(tx, await takeSomeConnections(tx, ROWS_AT_ONCE, app)));
      more = taken.length > 0;
      yield* taken.filter(({ row }) => exportedToo || !row.is_exported);
    }
  }

  async function revokeEach(queue: AsyncIterable<Taken>): Promise<void> {
    for await (const taken of queue) {
      outOfTime = performance.now() > deadline;
      if (outOfTime) return;
      const id = idOf(taken.row);
      const signal = (timeouts.get(id) ?? 0) < MAX_TIMEOUTS ? AbortSignal.timeout(GRANT_TIMEOUT_MS) : undefined;
      if (!signal || !(await revokeTaken(host, taken, signal))) failed++;
      if (signal?.aborted) timeouts.set(id, (timeouts.get(id) ?? 0) + 1);
    }
  }

  const queue = takeAll();
  await Promise.all(Array.from({ length: GRANTS_AT_ONCE }, () => revokeEach(queue)));
  if (failed > 0 || outOfTime) {
    const facts = { tenant_id: tenantId, app: app?.app_key, failed, out_of_time: outOfTime };
    host.log.warn(facts, "some grants could not be revoked at their providers");
  }
}
