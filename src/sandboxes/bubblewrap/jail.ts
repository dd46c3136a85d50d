import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile, stat } from "node:fs/promises";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import { json, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { CommandLimits, CommandResult } from "../machine.ts";
import { DISK_BYTES } from "../pool.ts";
import { DISK, PATH } from "./layout.ts";

type RawResult = Pick<CommandResult, "exitCode" | "stopped"> & { stdout: Buffer; stderr: Buffer };

/** A private in-memory disk, which only the programs that `enter` starts can reach. */
export interface Jail {
  /** Runs bwrap with these arguments under the limits. All that it starts ends with it. */
  enter(args: string[], limits: CommandLimits, input?: Uint8Array): Promise<RawResult>;
  alive(): boolean;
  end(): void;
}

const MAX_PROCESSES = 128;
const MAX_INODES = 50_000;
const WATCH_MS = 100;
const NOBODY = 65_534;

/** The kernel does not hold root to a limit on processes. A group of its own lets us end all at once. */
const SPAWN = {
  cwd: "/",
  env: { PATH },
  detached: true,
  ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }),
};

/** A script that keeps the namespaces, and with them the disk, alive until its input closes. */
const HOLDER = `set -e
mount -t tmpfs -o size=${DISK_BYTES},nr_inodes=${MAX_INODES},nosuid,nodev disk ${DISK}
cd ${DISK}
mkdir tree shm run run/home run/tmp
echo ready
exec cat`;

/** bwrap would pass on the open files that the server itself inherited. */
const CLOSE_INHERITED = `for path in /proc/self/fd/*; do fd=\${path##*/}; ((fd < 4)) || exec {fd}>&-; done; exec "$@"`;

function isRunning({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode === null && signalCode === null;
}

/** The resident memory of the processes in the sandbox whose first process is `pid`. */
async function memoryOf(pid: number): Promise<number> {
  const proc = `/proc/${pid}/root/proc`;
  // Until bwrap has changed its root, this path leads to the host's /proc.
  if ((await stat(proc)).dev === (await stat("/proc")).dev) return 0;
  let kilobytes = 0;
  for (const name of (await readdir(proc)).filter(Number)) {
    const status = await readFile(`${proc}/${name}/status`, "utf8").catch(() => "");
    kilobytes += Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0);
  }
  return kilobytes * 1024;
}

/** Resolves when the sandbox's processes together hold more than `maxBytes`, or when it has ended. */
async function watchMemory(child: ChildProcess, maxBytes: number): Promise<void> {
  const info = (await json(child.stdio[3] as Readable).catch(() => ({}))) as { "child-pid"?: number };
  do await sleep(WATCH_MS);
  while (isRunning(child) && (await memoryOf(info["child-pid"] ?? 0).catch(() => 0)) <= maxBytes);
}

async function supervise(child: ChildProcess, limits: CommandLimits, maxBytes: number): Promise<RawResult> {
  let stopped: CommandResult["stopped"];
  const stop = (cause?: CommandResult["stopped"]): void => {
    if (cause === "output" || isRunning(child)) stopped ??= cause;
    if (child.pid && isRunning(child)) process.kill(-child.pid, "SIGKILL");
  };
  let room = limits.maxOutputBytes;
  const [stdout = [], stderr = []] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    stream?.on("data", (chunk: Buffer) => {
      if (room > 0) chunks.push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room < 0) stop("output");
    });
    return chunks;
  });
  const cancel = (): void => stop();
  const timer = setTimeout(stop, limits.timeoutMs, "timeout");
  limits.signal.addEventListener("abort", cancel);
  void watchMemory(child, maxBytes).then(() => stop("memory"));
  const [exitCode] = await once(child, "close").finally(() => {
    clearTimeout(timer);
    limits.signal.removeEventListener("abort", cancel);
  });
  limits.signal.throwIfAborted();
  return { stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr), exitCode: stopped ? null : exitCode, stopped };
}

export async function openJail(memoryMb: number): Promise<Jail> {
  const holder = spawn("unshare", ["--map-root-user", "--mount", "sh", "-c", HOLDER], SPAWN);
  await once(holder, "spawn");
  const complaint = text(holder.stderr);
  const failure = await Promise.race([once(holder.stdout, "data").then(() => undefined), complaint]);
  if (failure !== undefined) throw new Error(`The server cannot start a bubblewrap sandbox: ${failure.trim()}`);
  holder.unref();
  for (const stream of holder.stdio) (stream as Socket).unref();

  const maxBytes = memoryMb * 2 ** 20;
  // The process limit is set after nsenter, so that it counts only this jail's processes.
  const prefix = [
    [`--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"],
    ["bash", "--norc", "-c", CLOSE_INHERITED, "bash"],
    ["prlimit", `--nproc=${MAX_PROCESSES}`, `--data=${maxBytes}`, `--fsize=${DISK_BYTES}`, "--nofile=1024", "--core=0"],
    ["nice", "choom", "-n", "1000", "--", "bwrap", "--info-fd", "3"],
  ].flat();
  return {
    async enter(args, limits, input): Promise<RawResult> {
      limits.signal.throwIfAborted();
      if (!isRunning(holder)) throw new Error("The sandbox has ended.");
      const stdio = [input ? "pipe" : "ignore", "pipe", "pipe", "pipe"] satisfies ("pipe" | "ignore")[];
      const child = spawn("nsenter", [...prefix, ...args], { ...SPAWN, stdio });
      // A program that stops reading shows its failure by its exit code.
      child.stdin?.on("error", () => {}).end(input);
      return supervise(child, limits, maxBytes);
    },
    alive: () => isRunning(holder),
    end: () => void holder.kill("SIGKILL"),
  };
}
