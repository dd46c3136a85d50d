import { z } from "zod";

export const SandboxSpec = z.never("sandboxes are not supported");
export type SandboxSpec = z.infer<typeof SandboxSpec>;
