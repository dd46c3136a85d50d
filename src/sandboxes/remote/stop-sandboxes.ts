import { repeat } from "../../concurrency/repeat.ts";
import { withTimeout } from "../../concurrency/timeout.ts";
import type { Host } from "../../context.ts";
import { batch } from "../../db/batch.ts";
import { asSystem } from "../../db/transaction.ts";
import { messageOf } from "../../errors.ts";
import type { SandboxRecord } from "./provider.ts";
import { describeFault, openAccount } from "./providers.ts";
import { deleteIdleSandboxes, deleteSandboxStop, type SandboxStop, takeSandboxStops } from "./system-sql.ts";

const PAUSE_MS = 1000;
const AT_ONCE = 32;
const STOP_MS = 20_000;
/** After these, the credentials are dropped and the sandbox is left to its provider's timer. */
const TRIES = 5;

async function stopOne(host: Host, stop: SandboxStop, signal: AbortSignal): Promise<void> {
  let record: SandboxRecord | undefined;
  const closing = new AbortController();
  try {
    record = host.cipher.open<SandboxRecord>("secret", stop.sealed_secret);
    const account = await openAccount(record, host.outbound, closing.signal);
    await withTimeout(STOP_MS, signal, account.stop(record.id));
  } catch (error) {
    if (signal.aborted) return;
    const reason = record ? describeFault(record, error) : messageOf(error);
    host.log.warn({ sandbox_id: record?.id, tries: stop.tries, reason }, "a remote sandbox could not be stopped");
    if (stop.tries < TRIES) return;
  } finally {
    closing.abort();
  }
  await deleteSandboxStop(host.db, stop.stop_id);
}

/** Stops the remote sandboxes that are idle or whose thread has gone, until `stop` fires. */
export async function stopSandboxes(host: Host, stop: AbortSignal): Promise<void> {
  const underWay = new Set<Promise<unknown>>();
  async function take(): Promise<void> {
    const [, due] = await asSystem(host.db, (tx, commit) =>
      batch([() => deleteIdleSandboxes(tx), () => takeSandboxStops(tx, AT_ONCE - underWay.size), commit]),
    );
    for (const one of due) {
      const stopping = stopOne(host, one, stop)
        .catch((err) => host.log.warn({ err }, "recording a sandbox's stop failed"))
        .finally(() => underWay.delete(stopping));
      underWay.add(stopping);
    }
  }
  await repeat("stopping sandboxes", PAUSE_MS, take, stop, host.log);
  await Promise.all(underWay);
}
