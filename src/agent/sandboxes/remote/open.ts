import { createHash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { CannotOpen } from "../../../cipher.ts";
import { claimSandbox, deleteSandbox, keepSandbox, type SandboxWish } from "../../../db/remote-sandboxes.ts";
import { asTenant, type Transact } from "../../../db/transaction.ts";
import { DatabaseUnavailable, LeaseLost } from "../../../errors.ts";
import type { RemoteSandboxSpec } from "../../../schema/remote-sandbox-spec.ts";
import type { RunEnv } from "../../run-env.ts";
import { fillTemplate } from "../../templates.ts";
import type { Machine } from "../machine.ts";
import { checkRemoteSandbox } from "./check.ts";
import type { Access, Account, Sandbox, SandboxRecord } from "./provider.ts";
import {
  describeFault,
  endpointOf,
  LIFETIME_SECONDS,
  openAccount,
  START_MS,
  withAccount,
  within,
} from "./providers.ts";
import { createRemoteMachine } from "./remote-machine.ts";

const CLAIM_SECONDS = 15;
const POLL_MS = 200;
/** For copying files before and after a command. */
const COPY_SECONDS = 600;

async function readAccess(spec: RemoteSandboxSpec, env: RunEnv): Promise<Access> {
  const url = endpointOf(spec, env.host.settings.env);
  const credentials: Record<string, string> = {};
  for (const [name, template] of Object.entries(spec.credentials)) {
    const value = (await fillTemplate(template, env, new URL(url))).trim();
    env.secrets.hide(value);
    if (!/^[\x21-\x7e]+$/.test(value)) {
      throw new Error(
        `The sandbox's ${name} is empty, or holds a space, a line break or a character that is not ASCII.`,
      );
    }
    credentials[name] = value;
  }
  return { spec: { ...spec, credentials } as RemoteSandboxSpec, url };
}

function wishFor({ spec, url }: Access, env: RunEnv): SandboxWish {
  const { credentials, ...settings } = spec;
  const { timeout_seconds = 120, idle_seconds = 600 } = spec;
  const lifetimes: Record<string, number> = LIFETIME_SECONDS;
  return {
    threadId: env.parentThreadId ?? env.threadId,
    claimId: randomUUID(),
    settings: createHash("sha256")
      .update(JSON.stringify([url, Object.entries(settings).sort()]))
      .digest("hex"),
    maxAgeSeconds: (lifetimes[spec.provider] ?? 2 ** 30) - Math.ceil(timeout_seconds) - COPY_SECONDS,
    keepSeconds: Math.ceil(timeout_seconds) + idle_seconds,
    claimSeconds: CLAIM_SECONDS,
  };
}

/** Goes on when the run is cancelled, and writes outside its fence: a sandbox that was made must end up in a row. */
async function create(access: Access, wish: SandboxWish, { host, tenantId }: RunEnv): Promise<string> {
  const transact: Transact = (work) => asTenant(host.db, { tenantId }, work);
  const renew = (): unknown => transact((tx) => keepSandbox(tx, wish, CLAIM_SECONDS)).catch(() => {});
  const renewing = setInterval(renew, (CLAIM_SECONDS * 1000) / 3).unref();
  try {
    return await withAccount(access, host.outbound, { ms: START_MS }, async (account) => {
      const id = await account.create(wish.keepSeconds);
      const sealed = host.cipher.seal("secret", { ...access, id } satisfies SandboxRecord);
      try {
        if (await transact((tx) => keepSandbox(tx, wish, wish.keepSeconds, sealed))) return id;
        throw new Error("It was given up while it started.");
      } catch (error) {
        await account.stop(id).catch(() => {});
        throw error;
      }
    });
  } catch (error) {
    await transact((tx) => deleteSandbox(tx, wish)).catch(() => {});
    throw error;
  } finally {
    clearInterval(renewing);
  }
}

function findId(env: RunEnv, sealed: string): string | undefined {
  try {
    return env.host.cipher.open<SandboxRecord>("secret", sealed).id;
  } catch (error) {
    if (error instanceof CannotOpen) return undefined;
    throw error;
  }
}

/** Finds the thread's sandbox, waits for whoever is making it, or makes it. */
async function attach(access: Access, account: Account, env: RunEnv): Promise<{ id: string; sandbox: Sandbox }> {
  const wish = wishFor(access, env);
  for (;;) {
    env.signal.throwIfAborted();
    const row = await env.transact((tx) => claimSandbox(tx, wish));
    const claim = { threadId: wish.threadId, claimId: row.claim_id };
    const isNew = row.claim_id === wish.claimId;
    if (!isNew && !row.sealed_secret) {
      await sleep(POLL_MS);
      continue;
    }
    const id = row.sealed_secret
      ? findId(env, row.sealed_secret)
      : await within(START_MS, env.signal, create(access, wish, env));
    const sandbox = id && (await within(START_MS, env.signal, account.attach(id)));
    if (id && sandbox) {
      // The credentials may have been replaced, and the ones that work now are the ones to stop it with.
      const sealed = env.host.cipher.seal("secret", { ...access, id } satisfies SandboxRecord);
      if (await env.transact((tx) => keepSandbox(tx, claim, wish.keepSeconds, sealed))) return { id, sandbox };
    }
    await env.transact((tx) => deleteSandbox(tx, claim));
    if (isNew) throw new Error("It ended before it could be used.");
  }
}

/** The thread's sandbox at the spec's provider. */
export async function openRemoteMachine(spec: RemoteSandboxSpec, env: RunEnv): Promise<Machine> {
  const fault = checkRemoteSandbox(spec);
  if (fault) throw new Error(`The ${spec.provider} sandbox cannot work: ${fault}`);
  const access = await readAccess(spec, env);
  const closing = new AbortController();

  function fail(error: unknown): never {
    env.signal.throwIfAborted();
    throw error instanceof DatabaseUnavailable || error instanceof LeaseLost
      ? error
      : new Error(describeFault(access, error));
  }

  try {
    const account = await openAccount(access, env.host.outbound, closing.signal);
    const { id, sandbox } = await attach(access, account, env);
    const isAlive = async (): Promise<boolean> => Boolean(await within(10_000, env.signal, account.attach(id)));
    return createRemoteMachine({ sandbox, signal: env.signal, isAlive, fail, close: () => closing.abort() });
  } catch (error) {
    closing.abort();
    return fail(error);
  }
}
