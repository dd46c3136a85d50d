import { batch } from "../db/batch.ts";
import { lockKey } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import type { Price, Prices } from "./prices-schema.ts";

/** `tx` is the operator's. */
export async function getPrices(tx: Tx): Promise<Prices> {
  const { rows } = await tx.query<{ model: string; price: Price }>(
    "select model, jsonb_strip_nulls(to_jsonb(prices) - 'tenant_id' - 'model') as price from prices order by model",
  );
  return Object.fromEntries(rows.map(({ model, price }) => [model, price]));
}

export async function replacePrices(tx: Tx, prices: Prices): Promise<Prices> {
  const [, , , saved] = await batch([
    () => lockKey(tx, "prices"),
    () => tx.query("delete from prices"),
    () =>
      tx.query(
        `insert into prices (model, input, output, cached_input, cache_write)
         select key, rates.* from json_each($1),
           json_to_record(value) as rates (input numeric, output numeric, cached_input numeric, cache_write numeric)`,
        [JSON.stringify(prices)],
      ),
    () => getPrices(tx),
  ]);
  return saved;
}

export async function hasOperatorPrice(tx: Tx, model: string): Promise<boolean> {
  return (await tx.query("select from operator_price($1)", [model])).rowCount === 1;
}
