import type { MessageContent } from "@langchain/core/messages";
import { INVALID_PARAMS, METHOD_NOT_FOUND, ProtocolError, SdkHttpError, SseError } from "@modelcontextprotocol/client";
import { findCause, messageOf } from "../errors.ts";
import { OutboundRefused } from "../outbound/outbound.ts";
import { abandonsAttempt } from "../run-control.ts";
import type { RunEnv } from "../run-env.ts";
import { fillHeaders, fillUrl } from "../secrets/templates.ts";
import type { McpSource } from "../specs/blueprint.ts";
import { mayPass } from "../tools/http-reply.ts";
import { NoEffect, wasTurnedAway } from "../tools/no-effect.ts";
import { ToolRefusal } from "../tools/schema-tool.ts";
import { NotConnected } from "./connection.ts";
import type { McpTarget } from "./connections.ts";
import type { ListedTool, Listing } from "./listing.ts";
import { readResult } from "./result.ts";
import { SessionGone } from "./session.ts";

const DEFAULT_TIMEOUT_SECONDS = 120;
const MAX_REASON_LENGTH = 500;
/** Shorter values, such as a locale, are words that any message may hold. */
const MIN_HIDDEN_LENGTH = 6;
const CREDENTIAL_NAME = /auth|cookie|credential|key|pass|secret|token/i;

/**
 * Tells redaction about credentials written out in a header or a variable, which are not among the tenant's secrets.
 */
function hideCredentials(values: Record<string, string> | undefined, env: RunEnv): void {
  for (const [name, value] of Object.entries(values ?? {})) {
    const bare = value.replace(/^(Basic|Bearer|Token) +/i, "");
    if (CREDENTIAL_NAME.test(name) && bare.length >= MIN_HIDDEN_LENGTH) env.secrets.hide(bare);
  }
}

/**
 * The server's address with its secrets filled in. Call it for every request, so that a changed secret applies at once.
 */
async function targetOf({ server: { owner, spec } }: McpSource, env: RunEnv): Promise<McpTarget> {
  const { tenantId } = env;
  if (spec.transport === "stdio") {
    hideCredentials(spec.env, env);
    return { tenantId, address: { command: spec.command, args: spec.args, env: spec.env, cwd: spec.cwd } };
  }
  const url = await fillUrl(spec.url, env);
  const headers = await fillHeaders(spec.headers, env, url);
  hideCredentials(headers, env);
  return { tenantId, address: { url: url.href, transport: spec.transport, headers, owner } };
}

function rethrowIfRunEnds(error: unknown, env: RunEnv): void {
  env.signal.throwIfAborted();
  if (abandonsAttempt(error)) throw error;
}

/** The cause of a failure, without anything that we sent and the server echoed. */
function reasonFor(error: unknown, target: McpTarget | undefined, env: RunEnv): string {
  const refusal = findCause(error, SdkHttpError);
  if (refusal) return `it answered HTTP ${refusal.status}`;
  const refusedStream = findCause(error, SseError)?.code;
  if (refusedStream && refusedStream >= 400) return `it answered HTTP ${refusedStream}`;
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  // A parser quotes a fragment of the reply, in which redaction would not recognize a secret.
  if (cause instanceof SyntaxError) return "its reply is not JSON";
  const sent = target && "url" in target.address ? Object.values(target.address.headers) : [];
  return sent
    .filter((value) => value.length >= MIN_HIDDEN_LENGTH)
    .reduce((text, value) => text.replaceAll(value, "[redacted]"), env.secrets.redact(messageOf(cause)))
    .slice(0, MAX_REASON_LENGTH);
}

/** A server's tools, or a warning and nothing. */
export async function findListing(source: McpSource, env: RunEnv): Promise<Listing | undefined> {
  let target: McpTarget | undefined;
  try {
    target = await targetOf(source, env);
    return await env.host.mcp.list(target, env.signal);
  } catch (error) {
    rethrowIfRunEnds(error, env);
    const reason = reasonFor(error, target, env);
    env.warn("mcp_unavailable", `The MCP server "${source.name}" is unavailable, so its tools are left out: ${reason}`);
    return undefined;
  }
}

function isFinal(error: unknown): boolean {
  const { status = 500 } = findCause(error, SdkHttpError) ?? {};
  const code = findCause(error, ProtocolError)?.code;
  if (code === INVALID_PARAMS || code === METHOD_NOT_FOUND || findCause(error, OutboundRefused)) return true;
  return !mayPass(status);
}

/** Calls a tool. A temporary fault is thrown as a plain error, so that `tool_retry` can act on it. */
export async function callTool(
  source: McpSource,
  tool: ListedTool,
  args: Record<string, unknown>,
  env: RunEnv,
): Promise<MessageContent> {
  const target = await targetOf(source, env).catch((error: unknown) => {
    rethrowIfRunEnds(error, env);
    throw new ToolRefusal(`The call was not sent. ${messageOf(error)}`);
  });
  const sent = Object.fromEntries(Object.entries(args).map(([name, value]) => [tool.renamed.get(name) ?? name, value]));
  const timeoutMs = (source.server.spec.timeout_seconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
  const result = await env.host.mcp
    .call(target, tool, sent, { signal: env.signal, timeoutMs })
    .catch((error: unknown) => {
      rethrowIfRunEnds(error, env);
      const reason = reasonFor(error, target, env);
      if (isFinal(error)) throw new ToolRefusal(`The MCP server "${source.name}" refused the call: ${reason}`);
      const detail = `A call to the MCP server "${source.name}" failed: ${reason}`;
      env.warn("mcp_call_failed", detail);
      const unsent = error instanceof NotConnected || error instanceof SessionGone;
      if (unsent || wasTurnedAway(findCause(error, SdkHttpError)?.status))
        throw new NoEffect(`${detail}. The tool did not run.`);
      throw new Error(`${detail}. The tool may or may not have run.`);
    });
  return readResult(result, env);
}
