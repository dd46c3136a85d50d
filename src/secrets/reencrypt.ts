import { batch } from "../db/batch.ts";
import { findPurpose, listTables } from "../db/catalog.ts";
import type { Database } from "../db/database.ts";
import { asSystem } from "../db/transaction.ts";
import type { Reencryption } from "../tenants/schema.ts";
import { type Cipher, type Purpose, tryOpen } from "./cipher.ts";
import { type Ciphertext, countCiphertexts, lockCiphertexts, replaceCiphertext } from "./system-sql.ts";

/** The same value under the first key. */
export function reseal(cipher: Cipher, purpose: Purpose, sealed: string): string {
  return cipher.seal(purpose, cipher.open(purpose, sealed));
}

function resealAll(cipher: Cipher, purpose: Purpose, ciphertexts: Ciphertext[]): Ciphertext[] {
  return ciphertexts.flatMap(({ key, sealed }) => {
    const value = tryOpen(cipher, purpose, sealed);
    return value === undefined ? [] : { key, sealed: cipher.seal(purpose, value) };
  });
}

/** Moves every stored ciphertext to the first key, a few rows to a transaction. What no key opens is left and counted. */
export async function reencrypt(db: Database, cipher: Cipher): Promise<Reencryption> {
  const columns = (await asSystem(db, listTables)).flatMap((table) =>
    table.columns.flatMap(({ name }) => {
      const purpose = findPurpose(name);
      return purpose ? { table, column: name, purpose } : [];
    }),
  );
  let reencrypted = 0;
  for (const column of columns) {
    let after: string[] | undefined;
    do {
      after = await asSystem(db, async (tx) => {
        const old = await lockCiphertexts(tx, column, cipher.keyId, after);
        const fresh = resealAll(cipher, column.purpose, old);
        await batch(fresh.map((ciphertext) => () => replaceCiphertext(tx, column, ciphertext)));
        reencrypted += fresh.length;
        return old.at(-1)?.key;
      });
    } while (after);
  }
  const remaining = await asSystem(db, (tx) => countCiphertexts(tx, columns, cipher.keyId));
  return { key_id: cipher.keyId, reencrypted, remaining };
}
