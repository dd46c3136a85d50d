import { Readable } from "node:stream";
import {
  BedrockAgentCore,
  type CodeInterpreterResult,
  ResourceNotFoundException,
  type ToolArguments,
  type ToolName,
} from "@aws-sdk/client-bedrock-agentcore";
import type { Access, Account, Connection, Sandbox } from "../provider.ts";
import { DEFAULT_AWS_REGION, LIFETIME_SECONDS } from "../provider.ts";

// This is the client under the bedrock-agentcore package, which cannot take up a session by its id or write bytes.

/** AWS's own interpreter, which has its most restrictive network mode. */
const BUILT_IN = "aws.codeinterpreter.v1";

interface SignedRequest {
  method: string;
  path: string;
  query: Record<string, string>;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

const textOf = ({ content = [] }: CodeInterpreterResult): string => content.map(({ text }) => text).join("\n");

/** Names every setting that the SDK would otherwise take from the process's variables and profiles. */
function createClient({ spec, url }: Access<"agentcore">, { fetch }: Connection): BedrockAgentCore {
  async function handle({ method, path, query, headers, body }: SignedRequest): Promise<object> {
    const { host, "content-length": length, ...signed } = headers;
    const target = Object.assign(new URL(url), { pathname: path, search: new URLSearchParams(query).toString() });
    const reply = await fetch(target, { method, headers: signed, body });
    const response = { statusCode: reply.status, headers: Object.fromEntries(reply.headers) };
    return { response: { ...response, body: Readable.from(reply.body ?? []) } };
  }
  const client = new BedrockAgentCore({
    region: spec.region ?? DEFAULT_AWS_REGION,
    credentials: {
      accessKeyId: spec.credentials.aws_access_key_id,
      secretAccessKey: spec.credentials.aws_secret_access_key,
      sessionToken: spec.credentials.aws_session_token,
    },
    requestHandler: { handle },
    endpoint: url,
    authSchemePreference: ["sigv4"],
    defaultsMode: "standard",
    retryMode: "standard",
    // A command that was sent again would run twice.
    maxAttempts: 1,
    useDualstackEndpoint: false,
    useFipsEndpoint: false,
  });
  for (const name of ["getUserAgentMiddleware", "recursionDetectionMiddleware"]) client.middlewareStack.remove(name);
  return client;
}

export function agentcore(access: Access<"agentcore">, connection: Connection): Account {
  const client = createClient(access, connection);
  const codeInterpreterIdentifier = access.spec.interpreter ?? BUILT_IN;

  async function isReady(sessionId: string): Promise<boolean> {
    try {
      return (await client.getCodeInterpreterSession({ codeInterpreterIdentifier, sessionId })).status === "READY";
    } catch (error) {
      if (error instanceof ResourceNotFoundException) return false;
      throw error;
    }
  }

  function session(sessionId: string): Sandbox {
    async function invoke(name: ToolName, args: ToolArguments): Promise<CodeInterpreterResult> {
      const reply = await client.invokeCodeInterpreter({ codeInterpreterIdentifier, sessionId, name, arguments: args });
      let last: CodeInterpreterResult | undefined;
      for await (const { result } of reply.stream ?? []) last = result ?? last;
      if (!last) throw new Error(`${name} gave no result.`);
      if (last.isError && name !== "executeCommand") throw new Error(textOf(last));
      return last;
    }
    return {
      async exec(command) {
        const result = await invoke("executeCommand", { command });
        return { exitCode: result.structuredContent?.exitCode, output: textOf(result) };
      },
      async upload(path, blob) {
        await invoke("writeFiles", { content: [{ path, blob }] });
      },
      async download(path) {
        const { content = [] } = await invoke("readFiles", { paths: [path] });
        const file = content.find(({ resource }) => resource)?.resource;
        if (!file) throw new Error("readFiles gave no file.");
        return file.blob ? Buffer.from(file.blob) : Buffer.from(file.text ?? "");
      },
    };
  }

  return {
    // AgentCore has no idle timer, only a lifetime.
    async create() {
      const { sessionId = "" } = await client.startCodeInterpreterSession({
        codeInterpreterIdentifier,
        name: "deephost",
        sessionTimeoutSeconds: LIFETIME_SECONDS.agentcore,
      });
      return sessionId;
    },
    attach: async (id) => ((await isReady(id)) ? session(id) : undefined),
    async stop(sessionId) {
      if (await isReady(sessionId)) await client.stopCodeInterpreterSession({ codeInterpreterIdentifier, sessionId });
    },
  };
}
