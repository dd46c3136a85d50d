import { z } from "zod";
import { StorableText } from "../schema/common.ts";

const MAX_PRICES = 1000;

const Rate = z.number().min(0).max(1_000_000);

/** In dollars a million tokens. */
export const Price = z
  .strictObject({
    input: Rate,
    output: Rate,
    cached_input: Rate.optional().describe("For input that is read from the provider's cache. By default `input`."),
    cache_write: Rate.optional().describe("For input that is written to it. By default `input`."),
  })
  .meta({ id: "Price", description: "In dollars a million tokens." });
export type Price = z.infer<typeof Price>;

export const Prices = z
  .record(StorableText.max(500).regex(/^[^:\s]+:\S/, "must be provider:model, as /usage shows it"), Price)
  .refine((prices) => Object.keys(prices).length <= MAX_PRICES, `must have at most ${MAX_PRICES} prices`);
export type Prices = z.infer<typeof Prices>;
