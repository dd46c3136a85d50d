import { posix } from "node:path";
import { Readable } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";
import { waitForTurn } from "../concurrency/throttle.ts";
import { Problem } from "../errors.ts";
import { checkIfMatch, namesTag, preconditionOf } from "../http/preconditions.ts";
import { isSkillFile, parseSkill } from "../skills/skill-file.ts";
import type { CallerTree } from "./caller-tree.ts";
import { tryFileText } from "./file-text.ts";
import { toPath } from "./paths.ts";
import { HEAD_BYTES } from "./reading.ts";
import { withRoom } from "./room.ts";
import type { DownloadQuery, FileInfo } from "./schema.ts";
import type { StoredFile } from "./sql.ts";
import type { FileTree } from "./tree.ts";

type FileRequest = Pick<FastifyRequest, "headers" | "body" | "method"> & { params: { "*": string } };
type DownloadRequest = FileRequest & Pick<FastifyRequest, "caller"> & { query: DownloadQuery };

const TEXT_WAIT_MS = 60_000;

/** Whatever a file holds, a browser saves it, and runs nothing of it under our origin. */
const DOWNLOAD_HEADERS = {
  "content-type": "application/octet-stream",
  "x-content-type-options": "nosniff",
  "content-security-policy": "default-src 'none'; sandbox",
};

/** RFC 6266: a plain name for old clients, and the real one percent-encoded. */
function attachment(path: string): string {
  const name = posix.basename(path);
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${name.replace(/[^\w .-]/gu, "_")}"; filename*=UTF-8''${encoded}`;
}

async function sendText(
  tree: FileTree,
  { caller, params }: DownloadRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { path, size } = await tree.read(params["*"], 0);
  const signal = AbortSignal.timeout(TEXT_WAIT_MS);
  const read = await withRoom(size, signal, async () => {
    const { content } = await tree.read(path);
    await waitForTurn(caller, size, { signal });
    return tryFileText(content, { tenantId: caller.tenantId, signal });
  }).catch((error) => {
    throw signal.aborted ? new Problem("unavailable", "Too many documents are waiting to be read.", 10) : error;
  });
  if (read instanceof Problem) throw new Problem("invalid", `${path} cannot be read as text. ${read.message}`);
  return reply.header("cache-control", "no-store").send(read);
}

export async function download(
  { tree }: CallerTree,
  request: DownloadRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  if (request.query.as === "text") return sendText(tree, request, reply);
  const { params, headers } = request;
  const known = headers["if-none-match"];
  const current = known === undefined ? undefined : await tree.stat(params["*"]);
  const file = current && namesTag(known ?? "", current) ? current : await tree.read(params["*"], HEAD_BYTES);
  checkIfMatch(headers, "file", file);
  reply.headers({ etag: file.etag, "cache-control": "private, no-cache" });
  if (!("content" in file)) return reply.code(304).send();
  const head = file as StoredFile;
  reply.headers({ ...DOWNLOAD_HEADERS, "content-disposition": attachment(head.path), "content-length": head.size });
  if (head.content.length === head.size) return reply.send(head.content);
  // A piece is read when the client has taken the last. If the file changes meanwhile, the response is cut off.
  return reply.send(Readable.from(request.method === "HEAD" ? [] : tree.pieces(head), { objectMode: false }));
}

/** A SKILL.md must be usable, unless it is a thread's own file that no agent takes for a skill. */
export async function upload(
  { tree, skillFolders }: CallerTree,
  { params, headers, body }: FileRequest,
  reply: FastifyReply,
): Promise<FileInfo> {
  if ((headers["content-encoding"] ?? "identity") !== "identity") {
    throw new Problem("unsupported_media_type", "Content-Encoding: send the file's own bytes, without an encoding.");
  }
  const path = toPath(params["*"]);
  const content = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
  const mayBeLoaded = tree.describe(path).scope !== "thread" || skillFolders.some((folder) => path.startsWith(folder));
  const { created, ...file } = await tree.write(params["*"], content, (current) => {
    preconditionOf(headers, "file")(current);
    if (mayBeLoaded && isSkillFile(path)) parseSkill(path, content);
  });
  reply.code(created ? 201 : 200).header("etag", file.etag);
  return file;
}

export async function remove(
  { tree }: CallerTree,
  { params, headers }: FileRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  await tree.delete(params["*"], preconditionOf(headers, "file"));
  return reply.code(204).send();
}
