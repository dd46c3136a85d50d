import { batch } from "./batch.ts";
import type { Queryable } from "./queryable.ts";

/** COPY's binary format has a header, the row's number of fields and the field's length before a value. */
const BEFORE_VALUE = 19 + 2 + 4;
const AFTER_VALUE = 2;

/**
 * The one `bytea` value of a query, or nothing if it has no row. Postgres sends it as it is, where an ordinary result
 * would be hex. COPY takes no parameters, so `$1` and the like are read from settings, and are text.
 */
export async function findBytes(
  tx: Queryable,
  query: string,
  values: (string | number)[],
): Promise<Buffer | undefined> {
  const text = query.replace(/\$(\d+)/g, "(current_setting('deephost.copy_values')::text[])[$1]");
  const [, { rows }] = await batch([
    () => tx.query("select set_config('deephost.copy_values', $1::text[]::text, true)", [values]),
    () => tx.query<{ copied: Buffer }>(`copy (${text}) to stdout (format binary)`),
  ]);
  const output = Buffer.concat(rows.map(({ copied }) => copied));
  return output.length < BEFORE_VALUE ? undefined : output.subarray(BEFORE_VALUE, -AFTER_VALUE);
}
