import { z } from "zod";
import { TimeoutSeconds } from "../schema/common.ts";
import { RemoteSandboxSpec } from "./remote/schema.ts";

const timeout_seconds = TimeoutSeconds.describe("For one command. The default is 120.");

export const SandboxSpec = z.discriminatedUnion("provider", [
  z.strictObject({
    provider: z.literal("virtual"),
    timeout_seconds,
    network: z.boolean().optional().describe("Whether there is `curl`, which passes the outbound guard."),
  }),
  z.strictObject({
    provider: z.literal("bubblewrap"),
    timeout_seconds,
    network: z
      .boolean()
      .refine((network) => !network, "bubblewrap has no network, since it could not be kept from private addresses")
      .optional(),
  }),
  ...RemoteSandboxSpec.options,
]);
export type SandboxSpec = z.infer<typeof SandboxSpec>;
