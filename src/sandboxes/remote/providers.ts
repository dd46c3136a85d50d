import type { Env } from "../../config.ts";
import { findCause, messageOf } from "../../errors.ts";
import { type Outbound, OutboundRefused } from "../../outbound/outbound.ts";
import { createRedactor } from "../../secrets/redaction.ts";
import { type Access, type Account, type Connection, DEFAULT_AWS_REGION, MAX_DOWNLOAD_BYTES } from "./provider.ts";
import type { RemoteSandboxSpec } from "./schema.ts";

/** The optional packages that each provider needs. */
export const PACKAGES: Record<RemoteSandboxSpec["provider"], string[]> = {
  daytona: ["@daytonaio/api-client@0.143.0", "@daytonaio/toolbox-api-client@0.143.0"],
  modal: ["modal@0.11.2", "nice-grpc@2.2.0"],
  runloop: ["@runloop/api-client@1.32.0"],
  agentcore: ["@aws-sdk/client-bedrock-agentcore@3.1188.0"],
};

/** Modal speaks gRPC, which cannot pass the outbound guard, so only the operator may move it. */
export function endpointOf(spec: RemoteSandboxSpec, variables: Env): string {
  if (spec.provider === "modal") return variables.DEEPHOST_MODAL_URL ?? "https://api.modal.com:443";
  if (spec.base_url) return spec.base_url.replace(/\/+$/, "");
  if (spec.provider === "daytona") return "https://app.daytona.io/api";
  if (spec.provider === "runloop") return "https://api.runloop.ai";
  return `https://bedrock-agentcore.${spec.region ?? DEFAULT_AWS_REGION}.amazonaws.com`;
}

/** Loads the provider's SDK. Whatever the account has under way ends when `closed` fires. */
export async function openAccount({ spec, url }: Access, outbound: Outbound, closed: AbortSignal): Promise<Account> {
  const connection: Connection = {
    closed,
    fetch: (input, init) =>
      outbound.fetch(input, { ...init, signal: closed }, { timeoutMs: 0, maxBytes: MAX_DOWNLOAD_BYTES }),
  };
  switch (spec.provider) {
    case "daytona":
      return (await import("./providers/daytona.ts")).daytona({ spec, url }, connection);
    case "modal":
      return (await import("./providers/modal.ts")).modal({ spec, url }, connection);
    case "runloop":
      return (await import("./providers/runloop.ts")).runloop({ spec, url }, connection);
    case "agentcore":
      return (await import("./providers/agentcore.ts")).agentcore({ spec, url }, connection);
  }
}

/** An SDK's error may hold the request, and a provider's reply may repeat a key, so only this text is passed on. */
export function describeFault({ spec }: Access, error: unknown): string {
  const redactor = createRedactor();
  for (const value of Object.values(spec.credentials)) redactor.hide(value);
  const reason = redactor.redact(messageOf(findCause(error, OutboundRefused) ?? error));
  return `The ${spec.provider} sandbox failed: ${reason.slice(0, 1000)}`;
}
