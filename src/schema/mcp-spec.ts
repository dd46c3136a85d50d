import { z } from "zod";

export const McpServerSpec = z.strictObject({
  transport: z.literal("http"),
  url: z.string(),
  headers: z.record(z.string(), z.string()).optional(),
});
export type McpServerSpec = z.infer<typeof McpServerSpec>;

export type OperatorMcpServer =
  | McpServerSpec
  | { transport: "stdio"; command: string; args?: string[]; env?: Record<string, string> };
