import { createHash } from "node:crypto";
import { posix } from "node:path";
import { Bash, type Command, defineCommand, InMemoryFs, type SecureFetch } from "just-bash";
import type { CommandResult, FileContent, Machine, MachineFile } from "../machine.ts";
import { DISK_BYTES, type LocalOptions } from "../pool.ts";

export type Shell = Pick<Machine, "list" | "put" | "get" | "remove"> & {
  run(command: string, maxOutputBytes: number): Promise<CommandResult>;
};

/** The library keeps what is written to /dev/null, and gives it back to the next reader. */
class Files extends InMemoryFs {
  override async writeFile(...args: Parameters<InMemoryFs["writeFile"]>): Promise<void> {
    if (args[0] !== "/dev/null") await super.writeFile(...args);
  }

  override async appendFile(...args: Parameters<InMemoryFs["appendFile"]>): Promise<void> {
    if (args[0] !== "/dev/null") await super.appendFile(...args);
  }
}

/**
 * The library indents a program's source, strings included, and does not let it import the files beside it.
 * This starts it as CPython would. Python's importer sees the files under /host.
 */
const PYTHON_LAUNCHER = `
import os, runpy, sys
sys.dont_write_bytecode = True
mode, target = sys.argv[1:3]
folder = os.path.dirname(os.path.abspath(target)) if mode == "file" else os.getcwd()
sys.path.insert(0, "/host" + folder)
sys.argv = [mode if mode == "-c" else target] + sys.argv[3:]
if mode == "-m":
    runpy.run_module(target, run_name="__main__", alter_sys=True)
else:
    if mode == "file":
        __file__ = target
    exec(compile(open(target, "rb").read() if mode == "file" else target, target if mode == "file" else "<string>", "exec"))
`;

function python(name: string): Command {
  return defineCommand(name, async (given, { origCommand, stdin }) => {
    if (!origCommand) throw new Error("Python is not available.");
    const args = given[0] === "-u" ? given.slice(1) : given;
    const [first = "-", ...rest] = args;
    const launch = (...tail: string[]): ReturnType<Command["execute"]> => origCommand(["-c", PYTHON_LAUNCHER, ...tail]);
    if (first === "-") return launch("-c", Buffer.from(String(stdin), "latin1").toString(), ...rest);
    if (first === "-c" || first === "-m") return launch(...args);
    return first.startsWith("-") ? origCommand(args) : launch("file", ...args);
  });
}

function cut(text: string, bytes: number): string {
  return Buffer.from(text).toString("utf8", 0, bytes);
}

/** just-bash over files in memory. The tree lies at the root, beside the stubs that stand for its commands. */
export function createShell({ timeoutMs, folders }: LocalOptions, fetch: SecureFetch | undefined): Shell {
  const fs = new Files({}, { maxTotalBytes: DISK_BYTES });
  const bash = new Bash({
    fs,
    cwd: "/",
    fetch,
    python: true,
    javascript: true,
    customCommands: [python("python3"), python("python")],
    executionLimits: {
      maxExecutionTimeMs: timeoutMs,
      maxPythonTimeoutMs: timeoutMs,
      maxJsTimeoutMs: timeoutMs,
      maxSqliteTimeoutMs: timeoutMs,
      // It counts what passes through pipes and redirections as well.
      maxOutputSize: 64 * 2 ** 20,
      maxCommandCount: 1e6,
      maxLoopIterations: 1e6,
      maxAwkIterations: 1e7,
      maxSedIterations: 1e7,
      maxJqIterations: 1e7,
      maxWorkUnits: 1e9,
    },
  });
  const stubs = new Set(fs.getAllPaths());

  return {
    async run(command, maxOutputBytes): Promise<CommandResult> {
      for (const folder of folders) await fs.mkdir(folder, { recursive: true }).catch(() => {});
      const start = performance.now();
      const { stdout, stderr, exitCode } = await bash
        .exec(command, { rawScript: true })
        .catch((error: Error) => ({ stdout: "", stderr: error.message, exitCode: 1 }));
      const output = { stdout: cut(stdout, maxOutputBytes), stderr: cut(stderr, maxOutputBytes) };
      if (Buffer.byteLength(stdout) + Buffer.byteLength(stderr) > maxOutputBytes) {
        return { ...output, exitCode: null, stopped: "output" };
      }
      // The library's clock is coarser than this one.
      const isLate = exitCode !== 0 && performance.now() - start > timeoutMs - 20;
      return isLate ? { ...output, exitCode: null, stopped: "timeout" } : { ...output, exitCode };
    },
    async list(): Promise<MachineFile[]> {
      const files: MachineFile[] = [];
      for (const path of fs.getAllPaths()) {
        const { isFile, isSymbolicLink } = await fs.lstat(path);
        if (isSymbolicLink) await fs.rm(path);
        if (!isFile || stubs.has(path) || /^\/(dev|proc)\//.test(path)) continue;
        const content = await fs.readFileBuffer(path);
        files.push({ path, size: content.length, sha256: createHash("sha256").update(content).digest("hex") });
      }
      return files;
    },
    async put(files): Promise<void> {
      for (const { path, content } of files) {
        stubs.delete(path);
        await fs.rm(path, { recursive: true, force: true });
        fs.writeFileSync(path, content, undefined, { mode: 0o755 });
      }
    },
    get: (paths): Promise<FileContent[]> =>
      Promise.all(paths.map(async (path) => ({ path, content: await fs.readFileBuffer(path) }))),
    async remove(paths): Promise<void> {
      for (const path of paths) await fs.rm(path, { force: true });
      for (let folder of new Set(paths.map((path) => posix.dirname(path)))) {
        for (; folder !== "/" && (await fs.exists(folder)); folder = posix.dirname(folder)) {
          if ((await fs.readdir(folder)).length > 0) break;
          await fs.rm(folder);
        }
      }
    },
  };
}
