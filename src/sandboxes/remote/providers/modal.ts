import { ModalClient, type Sandbox as ModalSandbox, type Profile } from "modal";
import { ClientError, createChannel, Status } from "nice-grpc";
import {
  type Access,
  type Account,
  type Connection,
  LIFETIME_SECONDS,
  MAX_DOWNLOAD_BYTES,
  type Sandbox,
} from "../provider.ts";

const PIECE_BYTES = 2 ** 20;

function unlessGone(error: unknown): undefined {
  const code = error instanceof ClientError ? error.code : undefined;
  if (code !== Status.NOT_FOUND && code !== Status.PERMISSION_DENIED) throw error;
}

/**
 * The SDK ignores its `endpoint` option, fills its profile from MODAL_* and ~/.modal.toml, and never closes its channel.
 * So it is given an empty connection, which is filled in once the whole profile has been replaced.
 */
function createClient({ spec, url }: Access<"modal">, closed: AbortSignal): ModalClient {
  closed.throwIfAborted();
  const token = { tokenId: spec.credentials.token_id, tokenSecret: spec.credentials.token_secret };
  const cpClient = {} as ModalClient["cpClient"];
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const client = new ModalClient({ ...token, cpClient, logger, logLevel: "error" });
  const profile: Profile = {
    ...token,
    serverUrl: url,
    environment: spec.environment,
    maxThrottleWaitSecs: 60,
    sandboxChannelIdleTimeoutMs: 30_000,
    sandboxV2: true,
  };
  const channel = createChannel(url);
  closed.addEventListener("abort", () => channel.close());
  Object.assign(client, { profile });
  Object.assign(cpClient, Reflect.get(client, "createClient").call(client, url, channel));
  return client;
}

async function readAll(stream: ReadableStream<Uint8Array>): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of stream) {
    size += piece.length;
    if (size > MAX_DOWNLOAD_BYTES) throw new Error(`The reply is too large: the limit is ${MAX_DOWNLOAD_BYTES} bytes.`);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

function adapt(sandbox: ModalSandbox): Sandbox {
  async function run(line: string, seconds: number, input?: Buffer): Promise<[number, Buffer, Buffer]> {
    const child = await sandbox.exec(["sh", "-c", line], { mode: "binary", timeoutMs: seconds * 1000 });
    if (input) {
      const writer = child.stdin.getWriter();
      for (let at = 0; at < input.length; at += PIECE_BYTES) await writer.write(input.subarray(at, at + PIECE_BYTES));
      await writer.close();
    }
    return Promise.all([child.wait(), readAll(child.stdout), readAll(child.stderr)]);
  }
  async function copy(line: string, input?: Buffer): Promise<Buffer> {
    const [exitCode, stdout, stderr] = await run(line, 120, input);
    if (exitCode !== 0) throw new Error(stderr.toString());
    return stdout;
  }
  return {
    async exec(line, seconds) {
      const [exitCode, , stderr] = await run(line, seconds);
      return { exitCode, output: stderr.toString() };
    },
    async upload(name, content) {
      await copy(`cat >${name}`, content);
    },
    download: (name) => copy(`cat ${name}`),
  };
}

export function modal(access: Access<"modal">, { closed }: Connection): Account {
  const client = createClient(access, closed);
  const { image = "python:3.13-slim", network } = access.spec;

  async function findRunning(id: string): Promise<ModalSandbox | undefined> {
    const sandbox = await client.sandboxes.fromId(id);
    closed.addEventListener("abort", () => sandbox.detach());
    return (await sandbox.poll().catch(unlessGone)) === null ? sandbox : undefined;
  }

  return {
    async create(idleSeconds) {
      const app = await client.apps.fromName("deephost", { createIfMissing: true });
      const sandbox = await client.sandboxes.create(app, client.images.fromRegistry(image), {
        blockNetwork: !network,
        idleTimeoutMs: idleSeconds * 1000,
        timeoutMs: LIFETIME_SECONDS.modal * 1000,
      });
      sandbox.detach();
      return sandbox.sandboxId;
    },
    async attach(id) {
      const sandbox = await findRunning(id);
      return sandbox && adapt(sandbox);
    },
    async stop(id) {
      await (await findRunning(id))?.terminate();
    },
  };
}
