import type { FileDownloadResponse, FileOperationError, FileUploadResponse } from "deepagents";
import { Problem, type ProblemCode } from "../errors.ts";
import type { FileTree } from "./tree.ts";

const OPERATION_ERRORS: Partial<Record<ProblemCode, FileOperationError>> = {
  not_found: "file_not_found",
  conflict: "is_directory",
  invalid: "invalid_path",
};

/**
 * Turns a `Problem` into a value, which is how Deep Agents' sandbox protocol reports refusals. Other errors are thrown.
 */
async function settle<T, Refusal>(work: () => Promise<T>, refuse: (problem: Problem) => Refusal): Promise<T | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Problem) return refuse(error);
    throw error;
  }
}

function operationError({ code }: Problem): FileOperationError {
  return OPERATION_ERRORS[code] ?? "permission_denied";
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
