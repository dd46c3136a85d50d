import { z } from "zod";
import { AwsRegion, BaseUrl, Credential } from "../../models/schema.ts";
import { TimeoutSeconds } from "../../schema/common.ts";

const Name = z
  .string()
  .trim()
  .regex(/^[\w./:@-]{1,256}$/, "must be a name of up to 256 letters, digits and . _ - / : @");

const credentials = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape).describe("They open the provider and never enter the sandbox. Values may hold placeholders.");

const shared = {
  timeout_seconds: TimeoutSeconds.describe("For one command. The default is 120."),
  idle_seconds: z
    .int()
    .min(60)
    .max(14_400)
    .optional()
    .describe("How long an unused sandbox is kept. The default is 600."),
  network: z.boolean().optional().describe("Whether commands may use the network. The default is false."),
};

export const RemoteSandboxSpec = z.discriminatedUnion("provider", [
  z.strictObject({
    provider: z.literal("daytona"),
    credentials: credentials({ api_key: Credential }),
    ...shared,
    base_url: BaseUrl.optional(),
    snapshot: Name.optional(),
    region: Name.optional(),
  }),
  z.strictObject({
    provider: z.literal("modal"),
    credentials: credentials({ token_id: Credential, token_secret: Credential }),
    ...shared,
    image: Name.optional().describe("A public registry image. The default is python:3.13-slim."),
    environment: Name.optional(),
  }),
  z.strictObject({
    provider: z.literal("runloop"),
    credentials: credentials({ api_key: Credential }),
    ...shared,
    base_url: BaseUrl.optional(),
    blueprint: Name.optional(),
  }),
  z.strictObject({
    provider: z.literal("agentcore"),
    credentials: credentials({
      aws_access_key_id: Credential,
      aws_secret_access_key: Credential,
      aws_session_token: Credential.optional(),
    }),
    ...shared,
    base_url: BaseUrl.optional(),
    region: AwsRegion.optional(),
    interpreter: Name.optional().describe("The id of a custom code interpreter. It goes with network: true."),
  }),
]);
export type RemoteSandboxSpec = z.infer<typeof RemoteSandboxSpec>;
