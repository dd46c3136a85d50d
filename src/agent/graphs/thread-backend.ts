import { getConfig } from "@langchain/langgraph";
import { type BackendProtocolV2, type FileInfo, normalizeReadPagination, type ReadResult } from "deepagents";
import { Problem } from "../../errors.ts";
import { editFile } from "../../files/edit.ts";
import { fileText } from "../../files/file-text.ts";
import { findFileType, IMAGE_TYPES } from "../../files/file-type.ts";
import { grep } from "../../files/grep.ts";
import { take } from "../../files/reading.ts";
import type { FileTree } from "../../files/tree.ts";
import { runScope } from "../run-scope.ts";

const MAX_LISTED = 10_000;
const MAX_MATCHES = 1000;

interface Access {
  files: FileTree;
  tenantId: string;
  signal: AbortSignal;
}

/** Works on the files of the run that is calling. A refusal is a result, which the library shows to the model. */
async function withFiles<T>(work: (access: Access) => Promise<T>): Promise<T | { error: string }> {
  const config = getConfig();
  const { files, tenant_id } = runScope(config);
  try {
    return await work({ files, tenantId: tenant_id, signal: config.signal ?? new AbortController().signal });
  } catch (error) {
    if (error instanceof Problem) return { error: error.message };
    throw error;
  }
}

function toFileInfo(file: { path: string; size: number | null; updated_at?: string }): FileInfo {
  return { path: file.path, is_dir: file.size === null, size: file.size ?? 0, modified_at: file.updated_at };
}

async function readLines(access: Access, path: string, from = 0, count = 500): Promise<ReadResult> {
  const { content } = await access.files.read(path);
  const type = findFileType(content);
  if (type && IMAGE_TYPES.includes(type)) return { content, mimeType: type };
  const lines = (await fileText(content, access)).text.replace(/\n$/, "").split("\n");
  const { offset, limit } = normalizeReadPagination(from, count);
  const end = Math.min(offset + limit, lines.length);
  const page = { content: lines.slice(offset, end).join("\n"), mimeType: "text/plain" };
  if (end <= offset) return page;
  const nextOffset = end < lines.length ? end : undefined;
  return { ...page, totalLines: lines.length, startLine: offset + 1, endLine: end, nextOffset };
}

/** The library's transfers name their faults by code. */
const faultOf = (error: unknown): "file_not_found" | "permission_denied" | "invalid_path" => {
  if (!(error instanceof Problem)) throw error;
  if (error.code === "not_found") return "file_not_found";
  return error.code === "invalid" ? "invalid_path" : "permission_denied";
};

const backend: BackendProtocolV2 = {
  ls: (path) => withFiles(async ({ files }) => ({ files: (await take(files.ls(path), MAX_LISTED)).map(toFileInfo) })),
  read: (path, offset, limit) => withFiles((access) => readLines(access, path, offset, limit)),
  readRaw: (path) =>
    withFiles(async (access) => {
      const { content, updated_at } = await access.files.read(path);
      const mimeType = findFileType(content);
      const body = mimeType ? { content, mimeType } : { content: content.toString(), mimeType: "text/plain" };
      return { data: { ...body, created_at: updated_at, modified_at: updated_at } };
    }),
  write: (path, content) => withFiles(async ({ files }) => ({ path: (await files.write(path, content)).path })),
  edit: (path, search, replacement, all = false) =>
    withFiles(async ({ files }) => ({ path, occurrences: await editFile(files, path, { search, replacement, all }) })),
  delete: (path) => withFiles(({ files }) => files.delete(path).then(() => ({ path }))),
  glob: (pattern, path) =>
    withFiles(async ({ files }) => {
      const found = await take(files.glob(pattern, path), MAX_LISTED + 1);
      return { files: found.slice(0, MAX_LISTED).map(toFileInfo), truncated: found.length > MAX_LISTED };
    }),
  grep: (text, path, glob, maxCount) =>
    withFiles(async ({ files, ...requester }) => {
      // The library's pattern is plain text.
      const search = { pattern: text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), path: path ?? "/", glob };
      const { matches, stopped } = await grep(files, search, { ...requester, maxMatches: maxCount ?? MAX_MATCHES });
      return { matches, truncated: stopped !== undefined };
    }),
  async uploadFiles(uploads) {
    const { files } = runScope(getConfig());
    const results = [];
    for (const [path, content] of uploads)
      results.push({ path, error: await files.write(path, content).then(() => null, faultOf) });
    return results;
  },
  async downloadFiles(paths) {
    const { files } = runScope(getConfig());
    const results = [];
    for (const path of paths) {
      const read = await files.read(path).catch(faultOf);
      results.push(
        typeof read === "string" ? { path, content: null, error: read } : { path, content: read.content, error: null },
      );
    }
    return results;
  },
};

/** A backend for `createDeepAgent`: the files of whichever thread is running, with its mounts and permissions. */
export function threadBackend(): BackendProtocolV2 {
  return backend;
}
