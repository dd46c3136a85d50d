import type { SandboxSpec } from "./schema.ts";

export interface CommandLimits {
  timeoutMs: number;
  /** For stdout and stderr together. A command that prints more is stopped. */
  maxOutputBytes: number;
  signal: AbortSignal;
}

export interface CommandResult {
  stdout: string;
  stderr: string;
  /** Null if it did not end by itself. */
  exitCode: number | null;
  /** The limit that stopped it. */
  stopped?: "timeout" | "output" | "memory";
  /** The machine went down with the command, so there are no files to fetch. */
  lost?: boolean;
}

/** A regular file. Its path is the tree's: it starts with a slash, which stands for the copy's folder. */
export interface MachineFile {
  path: string;
  size: number;
  /** In hex. */
  sha256: string;
}

export interface FileContent {
  path: string;
  content: Uint8Array;
}

/**
 * A place that runs commands on a copy of the files. It is opened for each command and closed after it, and its
 * copy is first made equal to the tree, so it may be new or hold what an earlier command left. One process runs
 * one command of a thread at a time. Nothing that a machine returns is trusted.
 */
export interface Machine {
  /** Folders, with a final slash, that are the machine's own and cannot show the tree's files. */
  reserved?: string[];
  /** Runs a shell command in the copy's folder, with no input. When the signal fires, it stops it and rejects. */
  run(command: string, limits: CommandLimits): Promise<CommandResult>;
  /** Every regular file of the copy. Links are neither listed nor followed. */
  list(): Promise<MachineFile[]>;
  /** Creates or replaces files, and the folders above them. A call carries a few megabytes, or one large file. */
  put(files: FileContent[]): Promise<void>;
  /** Reads listed files, in batches of the same size. One that has gone is left out. */
  get(paths: string[]): Promise<FileContent[]>;
  remove(paths: string[]): Promise<void>;
  /** Releases the machine, which may be kept for the next command. */
  close?(): void | Promise<void>;
}

/**
 * The folder that holds the copy on a remote machine, where we cannot write to the root. The model is told that it is
 * the working directory.
 */
export const REMOTE_ROOT = "/tmp/workspace";

/** The seconds that one command may take. */
export function timeoutOf(spec: SandboxSpec): number {
  return spec.timeout_seconds ?? 120;
}
