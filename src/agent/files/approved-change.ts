// An approved file change may apply only to the content that was there when the reviewer was asked. The interrupt
// stores a digest of that content, and the tool compares it inside its transaction, under the files' lock. Several
// changes to one file may be approved together, so each one that runs updates the digests of the others.

import type { Transact, Tx } from "../../db/transaction.ts";
import { orProblem, Problem } from "../../errors.ts";
import { showPath, toFolder, toPath } from "../../files/paths.ts";
import { getDigest, lockSpace } from "../../files/sql.ts";
import { WRITING_FILE_TOOLS } from "../../files/tool-names.ts";
import type { FileTree } from "../../files/tree.ts";
import { findRoot, fromWindows } from "../../files/typed-path.ts";
import type { Precondition } from "../../files/writing.ts";
import { advanceFileDigests, type FileBasis, findTurnInterrupts, type StoredInterrupt } from "../../interrupts/sql.ts";

type Call = { name: string; args: Record<string, unknown> };

const overlap = (a: string, b: string): boolean =>
  toFolder(a).startsWith(toFolder(b)) || toFolder(b).startsWith(toFolder(a));

/** Whether a time lies between the question and the start of the run that carries out the answer. */
function isInWait({ created_at, read_at }: StoredInterrupt, time: string): boolean {
  return time > created_at && time <= read_at;
}

function digestAt(tx: Tx, tree: FileTree, path: string): ReturnType<typeof getDigest> {
  return getDigest(tx, tree.describe(toFolder(path)), path);
}

/**
 * The path that a call would change. Nothing if the call writes no file, or if its path is invalid, which the tool
 * reports.
 */
async function findChangedPath(tree: FileTree, { name, args: { file_path } }: Call): Promise<string | undefined> {
  if (!WRITING_FILE_TOOLS.includes(name) || typeof file_path !== "string") return undefined;
  const path = await orProblem(async () =>
    name === "edit_file" ? findRoot(tree, file_path) : toPath(await fromWindows(tree, file_path)),
  );
  return path instanceof Problem ? undefined : path;
}

/** The path that the call would change, with a digest of its present content. */
export async function findBasis(tree: FileTree, transact: Transact, call: Call): Promise<FileBasis | undefined> {
  const path = await findChangedPath(tree, call);
  if (path === undefined) return undefined;
  return { file_path: path, file_digest: (await transact((tx) => digestAt(tx, tree, path))).digest };
}

/**
 * The transactions for an approved call, which fail if someone else has changed its file since the person was asked.
 * A reviewer who edits the call to name another file has chosen that one as it is.
 */
export async function whileUnchanged(
  tree: FileTree,
  transact: Transact,
  approval: StoredInterrupt,
  call: Call,
): Promise<Transact> {
  const path = approval.file_path ?? (await findChangedPath(tree, { ...call, args: approval.request.args ?? {} }));
  const isSameFile =
    call.args.file_path === approval.request.args?.file_path || path === (await findChangedPath(tree, call));
  if (path === undefined || !isSameFile) return transact;

  return (work) =>
    transact(async (tx) => {
      await lockSpace(tx, tree.describe(toFolder(path)));
      const interrupts = await findTurnInterrupts(tx, approval.thread_id, approval.turn_id);
      const basis = interrupts.find(({ interrupt_id }) => interrupt_id === approval.interrupt_id)?.file_digest;
      const now = await digestAt(tx, tree, path);
      // An interrupt that 0.1.0 stored has no digest. In a folder, this run's own write may hide an earlier one.
      const written = now.updated_at ?? "";
      const isNewer = call.name === "delete" ? written > approval.created_at : isInWait(approval, written);
      if (basis ? basis !== now.digest : isNewer) {
        const cause = `${showPath(path)} was changed by someone else after the approval was asked for`;
        throw new Problem("precondition_failed", `Nothing was done: ${cause}. Read it again before you change it.`);
      }
      const before = new Map<string, string>();
      for (const other of new Set(interrupts.flatMap(({ file_path }) => file_path ?? []))) {
        if (overlap(other, path))
          before.set(other, other === path ? now.digest : (await digestAt(tx, tree, other)).digest);
      }
      const result = await work(tx);
      for (const [file_path, file_digest] of before) {
        await advanceFileDigests(
          tx,
          approval,
          { file_path, file_digest },
          (await digestAt(tx, tree, file_path)).digest,
        );
      }
      return result;
    });
}

/** A command does not say beforehand which files it will change, so it has no digest, and time must tell. */
export function unlessChangedInWait(approval: StoredInterrupt): Precondition {
  return (current) => {
    if (!current || !isInWait(approval, current.updated_at)) return;
    throw new Problem(
      "precondition_failed",
      "It was changed after the approval was asked for, and that was kept. Read it again before you change it.",
    );
  };
}
