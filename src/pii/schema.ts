import { z } from "zod";
import { Name } from "../schema/common.ts";

export const PiiOptions = z
  .strictObject({
    pii_type: Name,
    detector: z.string().min(1).max(1000).optional(),
    strategy: z.enum(["redact", "mask", "hash", "block"]).default("redact"),
    apply_to_input: z.boolean().default(true),
    apply_to_tool_results: z.boolean().default(true),
    apply_to_output: z
      .literal(
        false,
        "is not supported: a reply is streamed as the model writes it, before it could be redacted. " +
          "Keep the data from the model with apply_to_input and apply_to_tool_results",
      )
      .optional(),
  })
  .refine((options) => options.apply_to_input || options.apply_to_tool_results, {
    error: "needs apply_to_input or apply_to_tool_results",
  });

export type PiiOptions = z.infer<typeof PiiOptions>;
