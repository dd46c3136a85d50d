import { isDeepStrictEqual } from "node:util";
import type { Caller } from "../auth/caller.ts";
import type { Host } from "../context.ts";
import { asTenant } from "../db/transaction.ts";
import { type Cipher, tryOpen } from "../secrets/cipher.ts";
import { jsonBytes, requireRoom } from "../usage/storage.ts";
import { type AgentPrecondition, checkAgent, lockNewestAgent } from "./catalog.ts";
import { admitCredentials, type Credentials, hideCredentials, markedIds } from "./credentials.ts";
import { asProblem } from "./spec-fault.ts";
import type { Agent, AgentSpec } from "./spec-schema.ts";
import { addAgentVersion, findSealedCredentials, toStoredSpec } from "./sql.ts";

/**
 * An agent's stored credentials. Those that no key opens are left out, so that a spec with new ones can still be saved.
 */
function openCredentials(cipher: Cipher, sealed: (string | null | undefined)[]): Credentials {
  const opened = sealed.map((text) => (text ? tryOpen<Credentials>(cipher, "credentials", text) : undefined));
  return Object.fromEntries(opened.flatMap((credentials) => Object.entries(credentials ?? {})));
}

/** Checks a spec and adds it as a version, unless the newest one says the same. */
export async function saveAgent(
  host: Host,
  caller: Caller,
  name: string,
  sent: AgentSpec,
  precondition: AgentPrecondition,
): Promise<Agent> {
  const { db, cipher } = host;
  const ids = markedIds(sent);
  const sealed = ids.length > 0 ? await asTenant(db, caller, (tx) => findSealedCredentials(tx, ids)) : [];
  const marked = openCredentials(cipher, sealed);
  const plain = await asProblem(async () => admitCredentials(sent, marked));
  await checkAgent(name, plain, host, caller.tenant);
  return asTenant(db, caller, async (tx) => {
    const newest = await lockNewestAgent(tx, host, caller.tenant, name, precondition);
    const hidden = hideCredentials(plain, { ...marked, ...openCredentials(cipher, [newest?.sealed_credentials]) });
    if (newest?.version && isDeepStrictEqual(newest.spec, hidden.spec)) return newest;
    const stored = toStoredSpec(cipher, hidden);
    await requireRoom(tx, {}, "The spec", jsonBytes(hidden.spec, stored.sealedCredentials));
    return { name, spec: hidden.spec, version: await addAgentVersion(tx, name, stored) };
  });
}
