import { z } from "zod";

export const SpecPath = z.string().startsWith("/");

export const PermissionSpec = z.strictObject({
  operations: z.array(z.enum(["read", "write"])).min(1),
  paths: z.array(SpecPath).min(1),
  mode: z.enum(["allow", "deny"]),
});
export type PermissionSpec = z.infer<typeof PermissionSpec>;

export const MountsSpec = z.record(
  SpecPath,
  z.strictObject({ scope: z.enum(["thread", "user", "agent", "tenant"]), read_only: z.boolean().optional() }),
);
export type MountsSpec = z.infer<typeof MountsSpec>;
