import { createHash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { asTenant, type Transact } from "../../db/transaction.ts";
import type { RunEnv } from "../../run-env.ts";
import { CannotOpen } from "../../secrets/cipher.ts";
import { timeoutOf } from "../machine.ts";
import type { Access, SandboxRecord } from "./provider.ts";
import { LIFETIME_SECONDS } from "./provider.ts";
import { discardSandbox, type Hold, renewHold, type SandboxRow, takeHold } from "./sql.ts";

/** A dead worker's hold ends after this long. */
const HOLD_SECONDS = 15;
const POLL_MS = 200;
/** For copying files before and after a command. */
const COPY_SECONDS = 600;

/** The sole right to a thread's sandbox, across replicas. */
export interface SandboxLease {
  /** The provider's id for the sandbox that the thread had when the hold began. */
  id: string | undefined;
  /** For the provider's own timer, which may count a quiet command as idleness. */
  providerIdleSeconds: number;
  record(id: string): Promise<void>;
  /** Queues the stop of the recorded sandbox, if there is one. */
  discard(): Promise<void>;
  release(): Promise<void>;
}

function findId(env: RunEnv, { sealed_secret }: SandboxRow): string | undefined {
  try {
    return sealed_secret ? env.host.cipher.open<SandboxRecord>("secret", sealed_secret).id : undefined;
  } catch (error) {
    if (error instanceof CannotOpen) return undefined;
    throw error;
  }
}

/** Waits for the hold, and keeps it alive until it is released. */
export async function leaseSandbox(access: Access, env: RunEnv): Promise<SandboxLease> {
  const { credentials, ...settings } = access.spec;
  const timeoutSeconds = Math.ceil(timeoutOf(access.spec));
  const lifetimes: Record<string, number> = LIFETIME_SECONDS;
  const hold: Hold = {
    threadId: env.parentThreadId ?? env.threadId,
    holderId: randomUUID(),
    settings: createHash("sha256")
      .update(JSON.stringify([access.url, Object.entries(settings).sort()]))
      .digest("hex"),
    idleSeconds: settings.idle_seconds ?? 600,
    maxAgeSeconds: (lifetimes[settings.provider] ?? 2 ** 30) - timeoutSeconds - COPY_SECONDS,
  };
  const take = (): Promise<SandboxRow | undefined> => env.transact((tx) => takeHold(tx, hold, HOLD_SECONDS));
  let row = await take();
  for (; !row; row = await take()) {
    await sleep(POLL_MS);
    env.signal.throwIfAborted();
  }

  // Outside the run's fence, so that a cancelled run still records what it made and lets go.
  const transact: Transact = (work) => asTenant(env.host.db, { tenantId: env.tenantId }, work);
  const renew = (seconds: number): Promise<unknown> => transact((tx) => renewHold(tx, hold, seconds)).catch(() => {});
  const renewing = setInterval(renew, (HOLD_SECONDS * 1000) / 3, HOLD_SECONDS).unref();
  const isRecorded = row.sealed_secret !== null;
  return {
    id: findId(env, row),
    providerIdleSeconds: hold.idleSeconds + timeoutSeconds,
    async record(id) {
      const sealed = env.host.cipher.seal("secret", { ...access, id } satisfies SandboxRecord);
      const isHeld = await transact((tx) => renewHold(tx, hold, HOLD_SECONDS, sealed));
      if (!isHeld) throw new Error("The thread gave it up while it started.");
    },
    async discard() {
      if (isRecorded) await transact((tx) => discardSandbox(tx, hold, HOLD_SECONDS));
    },
    async release() {
      clearInterval(renewing);
      await renew(0);
    },
  };
}
