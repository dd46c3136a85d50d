import { createHash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { asTenant, type Transact } from "../../db/transaction.ts";
import type { RunEnv } from "../../run-env.ts";
import { tryOpen } from "../../secrets/cipher.ts";
import { timeoutOf } from "../machine.ts";
import { type Access, LIFETIME_SECONDS, type SandboxRecord } from "./provider.ts";
import { discardSandbox, type LeaseTerms, renewLease, type SandboxRow, takeLease } from "./sql.ts";

/** A dead worker's lease expires after this long. */
const LEASE_SECONDS = 15;
const POLL_MS = 200;
/** For copying files before and after a command. */
const COPY_SECONDS = 600;

/** The sole right to a thread's sandbox, across replicas. */
export interface SandboxLease {
  /** The provider's id for the sandbox that the thread had when the lease began. */
  id: string | undefined;
  /** For the provider's own timer, which may count a quiet command as idleness. */
  providerIdleSeconds: number;
  record(id: string): Promise<void>;
  /** Queues the stop of the recorded sandbox, if there is one. */
  discard(): Promise<void>;
  release(): Promise<void>;
}

/** Waits for the lease, and renews it until it is released. */
export async function leaseSandbox(access: Access, env: RunEnv): Promise<SandboxLease> {
  const { credentials, ...settings } = access.spec;
  const timeoutSeconds = Math.ceil(timeoutOf(access.spec));
  const lifetimes: Record<string, number> = LIFETIME_SECONDS;
  const terms: LeaseTerms = {
    threadId: env.parentThreadId ?? env.threadId,
    holderId: randomUUID(),
    settings: createHash("sha256")
      .update(JSON.stringify([access.url, Object.entries(settings).sort()]))
      .digest("hex"),
    idleSeconds: settings.idle_seconds ?? 600,
    maxAgeSeconds: (lifetimes[settings.provider] ?? 2 ** 30) - timeoutSeconds - COPY_SECONDS,
  };
  const take = (): Promise<SandboxRow | undefined> => env.transact((tx) => takeLease(tx, terms, LEASE_SECONDS));
  let row = await take();
  for (; !row; row = await take()) {
    await sleep(POLL_MS);
    env.signal.throwIfAborted();
  }

  // These transactions skip the run's lease check, so that a cancelled run can still record its sandbox and release it.
  const transact: Transact = (work) => asTenant(env.host.db, { tenantId: env.tenantId }, work);
  const renew = (seconds: number): Promise<unknown> => transact((tx) => renewLease(tx, terms, seconds)).catch(() => {});
  const renewing = setInterval(renew, (LEASE_SECONDS * 1000) / 3, LEASE_SECONDS).unref();
  const recorded = row.sealed_secret;
  return {
    id: recorded ? tryOpen<SandboxRecord>(env.host.cipher, "secret", recorded)?.id : undefined,
    providerIdleSeconds: terms.idleSeconds + timeoutSeconds,
    async record(id) {
      const sealed = env.host.cipher.seal("secret", { ...access, id } satisfies SandboxRecord);
      const isLeased = await transact((tx) => renewLease(tx, terms, LEASE_SECONDS, sealed));
      if (!isLeased) throw new Error("The thread gave it up while it started.");
    },
    async discard() {
      if (recorded) await transact((tx) => discardSandbox(tx, terms, LEASE_SECONDS));
    },
    async release() {
      clearInterval(renewing);
      await renew(0);
    },
  };
}
