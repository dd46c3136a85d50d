import { z } from "zod";

export const ModelSpec = z.union([
  z.string(),
  z.strictObject({
    name: z.string(),
    base_url: z.string().optional(),
    api_key: z.string().optional(),
    temperature: z.number().optional(),
    max_input_tokens: z.int().positive().optional(),
  }),
]);
export type ModelSpec = z.infer<typeof ModelSpec>;
