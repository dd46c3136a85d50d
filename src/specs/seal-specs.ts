import { batch } from "../db/batch.ts";
import type { Database } from "../db/database.ts";
import { asSystem, asTenant, type Tx } from "../db/transaction.ts";
import type { Cipher } from "../secrets/cipher.ts";
import { findTenantWithUnexaminedSpecs } from "../tenants/system-sql.ts";
import { hideCredentials } from "./credentials.ts";
import { lockUnexaminedSpecs, replaceSpec, toStoredSpec } from "./sql.ts";

// An older release, and so its archives, kept credentials inside their specs.

/** Moves the credentials out of a few of the tenant's specs, and says whether there was any spec to look at. */
async function sealSomeSpecs(tx: Tx, cipher: Cipher): Promise<boolean> {
  const agents = await lockUnexaminedSpecs(tx);
  await batch(
    agents.map((agent) => () => replaceSpec(tx, agent, toStoredSpec(cipher, hideCredentials(agent.spec, {})))),
  );
  return agents.length > 0;
}

export async function sealTenantSpecs(tx: Tx, cipher: Cipher): Promise<void> {
  while (await sealSomeSpecs(tx, cipher));
}

/** In short transactions. Replicas may do so at once. */
export async function sealAllSpecs(db: Database, cipher: Cipher): Promise<void> {
  for (;;) {
    const tenantId = await asSystem(db, findTenantWithUnexaminedSpecs);
    if (!tenantId) return;
    await asTenant(db, { tenantId, size: "unbounded" }, (tx) => sealSomeSpecs(tx, cipher));
  }
}
