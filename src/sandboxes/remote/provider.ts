import type { Outbound } from "../../outbound/outbound.ts";
import type { RemoteSandboxSpec } from "./schema.ts";

/** Room for the largest file in base64, twice over where the provider wraps it in JSON. */
export const MAX_DOWNLOAD_BYTES = 64 * 2 ** 20;

/** All that a provider has to offer of a running sandbox. File names are relative to the folder that `exec` starts in. */
export interface Sandbox {
  /** Runs a command line to its end. Its output is only for error messages. */
  exec(line: string, timeoutSeconds: number): Promise<{ exitCode: number | undefined; output: string }>;
  upload(name: string, content: Buffer): Promise<void>;
  download(name: string): Promise<Buffer>;
}

/** A tenant's account at a provider. */
export interface Account {
  /** Gives the id of a new sandbox, which the provider is to end by itself after `idleSeconds` without use. */
  create(idleSeconds: number): Promise<string>;
  /** Waits until the sandbox runs. Gives nothing if it has gone. */
  attach(id: string): Promise<Sandbox | undefined>;
  /** Does not fail if it has gone. */
  stop(id: string): Promise<void>;
}

/** What opens an account. The spec's credentials are filled in. */
export interface Access<Name = RemoteSandboxSpec["provider"]> {
  spec: Extract<RemoteSandboxSpec, { provider: Name }>;
  url: string;
}

export interface Connection {
  /** Passes the outbound guard. */
  fetch: Outbound["fetch"];
  /** Fires when the account is closed. */
  closed: AbortSignal;
}

/** What is kept of a sandbox, sealed. It is enough to stop it when the thread and the tenant's secrets have gone. */
export interface SandboxRecord extends Access {
  id: string;
}

/** The most that a sandbox lives, busy or not, where the provider has such a limit. */
export const LIFETIME_SECONDS = { modal: 24 * 3600, agentcore: 8 * 3600 };

export const DEFAULT_AWS_REGION = "us-east-1";
