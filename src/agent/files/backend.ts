import type {
  FileInfo as BackendFile,
  BackendProtocolV2,
  FileDownloadResponse,
  FileOperationError,
  FileUploadResponse,
} from "deepagents";
import { Problem, type ProblemCode } from "../../errors.ts";
import { mediaTypeOf } from "../models/media.ts";
import { editFile } from "./edit.ts";
import { grep } from "./grep.ts";
import { take } from "./reading.ts";
import { isBinary, readWindow } from "./text.ts";
import type { FileTree } from "./tree.ts";

const MAX_RESULTS = 10_000;

const OPERATION_ERRORS: Partial<Record<ProblemCode, FileOperationError>> = {
  not_found: "file_not_found",
  conflict: "is_directory",
  invalid: "invalid_path",
};

/** The protocol reports refusals as values. Any other error is the run's to handle. */
async function settle<T, Refusal>(work: () => Promise<T>, refuse: (problem: Problem) => Refusal): Promise<T | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Problem) return refuse(error);
    throw error;
  }
}

function answer<T>(work: () => Promise<T>): Promise<T | { error: string }> {
  return settle(work, (problem) => ({ error: problem.message }));
}

function operationError({ code }: Problem): FileOperationError {
  return OPERATION_ERRORS[code] ?? "permission_denied";
}

function decode(content: Buffer): { content: string | Buffer; mimeType: string } {
  const mimeType = mediaTypeOf(content) ?? (isBinary(content) ? "application/octet-stream" : undefined);
  return mimeType ? { content, mimeType } : { content: content.toString(), mimeType: "text/plain" };
}

function toBackendFile({ path, size }: { path: string; size: number | null }): BackendFile {
  return { path, is_dir: size === null, size: size ?? 0 };
}

export function uploadFiles(tree: FileTree, files: [string, Uint8Array][]): Promise<FileUploadResponse[]> {
  return Promise.all(
    files.map(async ([path, content]) => ({
      path,
      error: await settle(() => tree.write(path, content).then(() => null), operationError),
    })),
  );
}

export function downloadFiles(tree: FileTree, paths: string[]): Promise<FileDownloadResponse[]> {
  return Promise.all(
    paths.map((path) =>
      settle(
        async () => ({ path, content: (await tree.read(path)).content, error: null }),
        (problem) => ({ path, content: null, error: operationError(problem) }),
      ),
    ),
  );
}

/** The tree as a Deep Agents backend, for the library's own middleware. `fileTools` work on the tree itself. */
export function createBackend(tree: FileTree): BackendProtocolV2 {
  return {
    ls: (path) => answer(async () => ({ files: (await take(tree.ls(path), MAX_RESULTS)).map(toBackendFile) })),
    read: (path, offset = 0, limit = 500) =>
      answer(async () => {
        const file = decode((await tree.read(path)).content);
        if (typeof file.content !== "string") return file;
        const { text, rows, totalRows } = readWindow(file.content, offset, limit, Number.POSITIVE_INFINITY);
        const endLine = offset + rows;
        const nextOffset = endLine < totalRows ? endLine : undefined;
        return { ...file, content: text, totalLines: totalRows, startLine: offset + 1, endLine, nextOffset };
      }),
    readRaw: (path) =>
      answer(async () => {
        const { content, updated_at } = await tree.read(path);
        return { data: { ...decode(content), created_at: updated_at, modified_at: updated_at } };
      }),
    write: (path, content) => answer(async () => ({ path: (await tree.write(path, content)).path })),
    edit: (path, search, replacement, all = false) =>
      answer(async () => ({ path, occurrences: await editFile(tree, path, { search, replacement, all }) })),
    delete: (path) => answer(() => tree.delete(path).then(() => ({ path }))),
    glob: (pattern, path) =>
      answer(async () => {
        const files = await take(tree.glob(pattern, path), MAX_RESULTS + 1);
        return { files: files.slice(0, MAX_RESULTS).map(toBackendFile), truncated: files.length > MAX_RESULTS };
      }),
    grep: (pattern, path, glob, maxCount) =>
      answer(async () => {
        const { matches, stopped } = await grep(
          tree,
          { pattern, path: path ?? "/", glob },
          { maxMatches: maxCount ?? MAX_RESULTS },
        );
        return { matches, truncated: stopped !== undefined };
      }),
    uploadFiles: (files) => uploadFiles(tree, files),
    downloadFiles: (paths) => downloadFiles(tree, paths),
  };
}
