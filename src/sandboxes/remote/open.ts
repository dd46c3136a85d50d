import { withTimeout } from "../../concurrency/timeout.ts";
import { abandonsAttempt } from "../../run-control.ts";
import type { RunEnv } from "../../run-env.ts";
import { fillTemplate } from "../../secrets/templates.ts";
import type { Machine } from "../machine.ts";
import { leaseSandbox, type SandboxLease } from "./lease.ts";
import type { Access, Account, Sandbox } from "./provider.ts";
import { describeFault, endpointOf, openAccount } from "./providers.ts";
import { createRemoteMachine } from "./remote-machine.ts";
import type { RemoteSandboxSpec } from "./schema.ts";

/** How long a provider may take to make or start a sandbox, which can include building its image. */
const START_MS = 300_000;
const PROBE_MS = 10_000;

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

/** Reconnects to the thread's sandbox, or creates one if there is none or it has vanished. */
async function attach(account: Account, lease: SandboxLease): Promise<{ id: string; sandbox: Sandbox }> {
  const old = lease.id && (await account.attach(lease.id));
  if (lease.id && old) {
    // Record the current credentials, which may have been replaced, since they will be needed to stop the sandbox.
    await lease.record(lease.id);
    return { id: lease.id, sandbox: old };
  }
  await lease.discard();
  const id = await account.create(lease.providerIdleSeconds);
  try {
    await lease.record(id);
  } catch (error) {
    await account.stop(id).catch(() => {});
    throw error;
  }
  const sandbox = await account.attach(id);
  if (!sandbox) throw new Error("It ended before it could be used. Check that its image can start.");
  return { id, sandbox };
}

/** The thread's sandbox at the spec's provider. Whoever else wants it, on any replica, waits until it is closed. */
export async function openRemoteMachine(spec: RemoteSandboxSpec, env: RunEnv): Promise<Machine> {
  const access = await readAccess(spec, env);
  const lease = await leaseSandbox(access, env);
  const closing = new AbortController();

  function close(): Promise<void> {
    closing.abort();
    return lease.release();
  }
  function fail(error: unknown): never {
    env.signal.throwIfAborted();
    throw abandonsAttempt(error) ? error : new Error(describeFault(access, error));
  }
  async function start(): Promise<Machine> {
    const account = await openAccount(access, env.host.outbound, closing.signal);
    const { id, sandbox } = await attach(account, lease);
    const isAlive = async (): Promise<boolean> => Boolean(await withTimeout(PROBE_MS, env.signal, account.attach(id)));
    return createRemoteMachine({ sandbox, signal: env.signal, isAlive, fail, close });
  }

  const starting = withTimeout(START_MS, undefined, start());
  try {
    return await withTimeout(START_MS, env.signal, starting);
  } catch (error) {
    // A cancelled run does not wait, but the start goes on: a sandbox that was made must end up in the row.
    void starting.then(close, close);
    return fail(error);
  }
}
