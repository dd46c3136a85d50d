import { z } from "zod";

/** A middleware's name, beside its options. */
export const MiddlewareSpec = z.looseObject({ name: z.string() });
export type MiddlewareSpec = z.infer<typeof MiddlewareSpec>;
