import { textOf } from "../agent/files/offload.ts";
import { type Caller, requireScope } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import { asTenantDryRun } from "../db/dry-run.ts";
import { asTenant, type Tx } from "../db/transaction.ts";
import { Problem } from "../errors.ts";
import type { RunSecrets } from "../run-env.ts";
import { redactValue } from "../secrets/redact-value.ts";
import { openRunSecrets } from "../secrets/run-secrets.ts";
import { isOperator } from "../tenants/operator-tenant.ts";
import { sliceWhole } from "../text/characters.ts";
import { lockThread } from "../threads/sql.ts";
import { jsonBytes, requireRoom } from "../usage/storage.ts";
import { type Case, MAX_CASE_BYTES, type NewCase, type WrittenCase } from "./case-schema.ts";
import { insertCase, removeCases, requireCaseRoom, type StoredCase } from "./cases-sql.ts";
import { copyRun } from "./from-run.ts";

const PREVIEW_CHARS = 200;

export function openSecrets(tx: Tx, { cipher }: Host): Promise<RunSecrets> {
  return openRunSecrets(tx, cipher, (work) => work(tx), false);
}

/** A case as it is stored: with its context sealed, and no secret of the tenant's in its conversation or files. */
export function toStoredCase({ cipher }: Host, secrets: RunSecrets, name: string, written: WrittenCase): StoredCase {
  const { context = {}, expect, user_id, date, files, ...conversation } = written;
  const redacted = Object.entries(files ?? {}).map(([path, content]) => [
    path,
    typeof content === "string" ? secrets.redact(content) : content,
  ]);
  const definition = {
    ...redactValue(secrets, conversation),
    ...(files && { files: Object.fromEntries(redacted) }),
    ...{ expect, user_id, date },
  };
  if (jsonBytes(definition) > MAX_CASE_BYTES)
    throw new Problem("too_large", `The case "${name}" is larger than the limit of ${MAX_CASE_BYTES / 2 ** 20} MiB.`);
  return {
    name,
    definition,
    summary: { preview: sliceWhole(textOf(definition.content), 0, PREVIEW_CHARS), checks: Object.keys(expect) },
    sealed_context: Object.keys(context).length > 0 ? cipher.seal("context", context) : null,
  };
}

async function complete(
  host: Host,
  caller: Caller,
  { from_run, content, ...given }: NewCase,
): Promise<{ written: WrittenCase; warnings?: string[] }> {
  if (!from_run) {
    if (content === undefined) throw new Problem("invalid", "content: give either content or from_run.");
    return { written: { ...given, content } };
  }
  if (isOperator(caller)) {
    const step = "Save it in one of that tenant's datasets, with x-tenant-id.";
    throw new Problem("invalid", `from_run: a run is its tenant's, and must be erased with it. ${step}`);
  }
  if (given.user_id !== undefined) throw new Problem("invalid", "user_id: a case from a run has that run's user.");
  requireScope(caller, ["read"], "from_run");
  const { copy, warnings } = await copyRun(host, caller, from_run);
  const files = (copy.files ?? given.files) && { ...copy.files, ...given.files };
  return { written: { ...copy, ...given, content: content ?? copy.content, files }, warnings };
}

/** Adds a case to a dataset, or replaces it. Without `context` it keeps the one that it has. */
export async function saveCase(
  host: Host,
  caller: Caller,
  { dataset, name }: Pick<Case, "dataset" | "name">,
  request: NewCase,
  precondition: (current: Pick<Case, "etag"> | undefined) => void,
  dryRun = false,
): Promise<Case> {
  const { written, warnings } = await complete(host, caller, request);
  return (dryRun ? asTenantDryRun : asTenant)(host.db, caller, async (tx) => {
    // An erasure deletes the user's threads first, so it either stops this here or finds the case afterwards.
    if (request.from_run) await lockThread(tx, request.from_run.thread_id);
    const stored = toStoredCase(host, await openSecrets(tx, host), name, written);
    const [former] = await removeCases(tx, dataset, name);
    precondition(former);
    if (written.context === undefined) stored.sealed_context = former?.sealed_context ?? null;
    await requireCaseRoom(tx, dataset);
    await requireRoom(tx, { userId: written.user_id }, "The case", jsonBytes(stored));
    const { updated_at, etag } = await insertCase(tx, dataset, stored);
    return { dataset, name, ...stored.definition, updated_at, etag, warnings };
  });
}
