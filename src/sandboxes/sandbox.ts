import type { ExecuteResponse } from "deepagents";
import { withKeyedMutex } from "../concurrency/keyed-mutex.ts";
import { Problem } from "../errors.ts";
import { showPath } from "../files/paths.ts";
import type { FileTree } from "../files/tree.ts";
import type { Precondition } from "../files/writing.ts";
import type { CommandResult, Machine } from "./machine.ts";
import { copyIn, copyOut } from "./sync.ts";

const MAX_OUTPUT_BYTES = 2 ** 20;
/** Linux takes no longer argument. */
const MAX_COMMAND_BYTES = 128 * 1024 - 1;
const MAX_LISTED = 20;

/**
 * Runs a shell command on a tree's files. `output` is written for the model: both streams, how the command ended, and
 * what was not saved. `guard` sees each file that the command would change.
 */
export type Execute = (command: string, callSignal?: AbortSignal, guard?: Precondition) => Promise<ExecuteResponse>;

interface SandboxOptions {
  /** Sandboxes with the same id run one command at a time. */
  id: string;
  tree: FileTree;
  open(signal: AbortSignal): Promise<Machine>;
  timeoutSeconds: number;
  signal: AbortSignal;
}

function listed(title: string, lines: string[]): string {
  const more = lines.length > MAX_LISTED ? [`and ${lines.length - MAX_LISTED} more`] : [];
  return lines.length === 0 ? "" : [title, ...lines.slice(0, MAX_LISTED), ...more].join("\n- ");
}

function ending({ stopped, exitCode }: CommandResult, timeoutSeconds: number): string {
  if (stopped === "timeout") return `[The command timed out after ${timeoutSeconds} s and was stopped]`;
  if (stopped === "output") return "[The command printed more than 1 MiB and was stopped. Its output is truncated]";
  if (stopped === "memory") return "[The command used too much memory and was stopped]";
  return exitCode === null ? "[The command was killed]" : `[Exit code ${exitCode}]`;
}

/** Joins a machine to a tree. The tree holds the files, and the machine only a copy. */
export function createSandbox({ id, tree, open, timeoutSeconds, signal: runSignal }: SandboxOptions): Execute {
  async function runOn(
    machine: Machine,
    command: string,
    signal: AbortSignal,
    guard?: Precondition,
  ): Promise<ExecuteResponse> {
    const { before, absent } = await copyIn(tree, machine, signal);
    signal.throwIfAborted();
    const limits = { timeoutMs: timeoutSeconds * 1000, maxOutputBytes: MAX_OUTPUT_BYTES, signal };
    const result = await machine.run(command, limits);
    const unsaved = result.lost
      ? ["Any change: the sandbox ended with the command."]
      : await copyOut(tree, machine, before, signal, guard);
    const parts = [
      result.stdout,
      result.stderr && `[stderr]\n${result.stderr}`,
      ending(result, timeoutSeconds),
      listed("These changes were not saved:", unsaved),
      listed("The sandbox cannot hold these files, so the command did not see them:", absent.map(showPath)),
    ];
    const output = parts.filter(Boolean).map((part) => part.replace(/\n$/, ""));
    return { output: output.join("\n"), exitCode: result.exitCode, truncated: result.stopped === "output" };
  }

  return async (command, callSignal, guard) => {
    if (command.includes("\0") || Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
      throw new Problem("invalid", "A command must be shorter than 128 KiB and hold no NUL. Write a script to a file.");
    }
    const signal = AbortSignal.any([runSignal, ...(callSignal ? [callSignal] : [])]);
    return withKeyedMutex(id, signal, async () => {
      const machine = await open(signal);
      try {
        return await runOn(machine, command, signal, guard);
      } finally {
        await machine.close?.();
      }
    });
  };
}
