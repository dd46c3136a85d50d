import { posix } from "node:path";
import { lineage } from "../../files/writing.ts";
import { MAX_FILE_BYTES } from "../../schema/common.ts";
import { type CommandLimits, type CommandResult, type FileContent, type MachineFile, REMOTE_ROOT } from "../machine.ts";

// Providers differ in how they list files, join streams, cut output and stop commands, if they do at all. These bash
// scripts do it the same way on each. They start in the copy's folder, and `$job` is the prefix for their own files.

export interface Script<T> {
  text: string;
  /** Reads what the script printed, if it has a result. */
  parse?(output: Buffer): T;
}

const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
const local = (path: string): string => quote(`.${path}`);
const silent = (lines: string[]): Script<void> => ({ text: ["set -e", ...lines].join("\n") });

/** The command line for a script, in a form that means the same to a shell and to Daytona's own word splitting. */
export function commandLine(job: string, { text }: Script<unknown>, first: string): string {
  const whole = `${first}\n{ job="$PWD/${job}"; mkdir -p ${REMOTE_ROOT} && cd ${REMOTE_ROOT} || exit\n${text}\n} </dev/null >${job}.out`;
  return `bash -c "echo ${Buffer.from(whole).toString("base64")} | base64 -d | bash"`;
}

/** Stands in for a script that was uploaded as `<job>.sh`. */
export const UPLOADED: Script<void> = { text: 'exec 3<"$job.sh"; rm "$job.sh"; job=$job exec bash <&3' };

/** A file too large for the tree is not hashed, so that one cannot make every listing time out. */
export function listScript(): Script<MachineFile[]> {
  return {
    text: `chmod -R u+rwX . 2>/dev/null
      set -e
      find . -type f -printf 'size %s %p\\0'
      find . -type f -size -${MAX_FILE_BYTES + 1}c -exec sha256sum -z {} +`,
    parse(output) {
      const files = new Map<string, MachineFile>();
      for (const record of output.toString().split("\0")) {
        const [, size, sha256 = "", path = ""] = /^(?:size (\d+)|([0-9a-f]{64}) ) \.(\/.+)$/s.exec(record) ?? [];
        if (size) files.set(path, { path, size: Number(size), sha256 });
        else Object.assign(files.get(path) ?? {}, { sha256 });
      }
      return [...files.values()];
    },
  };
}

/** Writes files. It first removes whatever is in the way: a link, a file where a folder belongs, or the reverse. */
export function putScript(files: FileContent[]): Script<void> {
  const folders = new Set(files.flatMap(({ path }) => lineage(path).slice(0, -1)));
  return silent([
    'folder() { [[ -d $1 && ! -L $1 ]] || { rm -f "$1"; mkdir "$1"; }; }',
    'file() { [[ ! -L $1 && ( -f $1 || ! -e $1 ) ]] || rm -rf "$1"; base64 -d >"$1"; }',
    ...[...folders].sort().map((folder) => `folder ${local(folder)}`),
    ...files.map(({ path, content }) => `file ${local(path)} <<'.'\n${Buffer.from(content).toString("base64")}\n.`),
  ]);
}

export function getScript(paths: string[]): Script<FileContent[]> {
  const send = `send() { [[ -f $1 && ! -L $1 ]] && base64 -w0 "$1" || printf -; echo; }`;
  return {
    text: [send, ...paths.map((path) => `send ${local(path)}`)].join("\n"),
    parse(output) {
      const lines = output.toString().split("\n");
      if (lines.length !== paths.length + 1) throw new Error("The files came back incomplete.");
      return paths.flatMap((path, index) => {
        const line = lines[index] ?? "-";
        return line.endsWith("-") ? [] : { path, content: Buffer.from(line, "base64") };
      });
    },
  };
}

export function removeScript(paths: string[]): Script<void> {
  const each = (names: string[]): string => `printf '%s\\0' ${names.map(local).join(" ")} | xargs -0`;
  const folders = new Set(paths.map((path) => posix.dirname(path)));
  return silent([`${each(paths)} rm -f`, `${each([...folders])} rmdir -p 2>/dev/null || true`]);
}

/**
 * The limits are kept inside the sandbox, so they hold when the server dies. The command has a process group of its
 * own, which ends with it. It is stopped when `<job>.cancel` appears or its own files are swept away.
 */
export function runScript(command: string, { timeoutMs, maxOutputBytes }: CommandLimits): Script<CommandResult> {
  return {
    text: `printf %s ${quote(command)} >"$job.command"
      [[ ! -e $job.cancel ]] && mkfifo "$job.pipe1" "$job.pipe2" || exit
      exec 2>/dev/null
      set -m
      touch "$job.1" "$job.2" "$job.stopped"
      stdbuf -o0 head -c ${maxOutputBytes + 1} <"$job.pipe1" >"$job.1" & reader1=$!
      stdbuf -o0 head -c ${maxOutputBytes + 1} <"$job.pipe2" >"$job.2" & reader2=$!
      env -u job bash -c 'eval "shift; $(<"$1")"' bash "$job.command" </dev/null >"$job.pipe1" 2>"$job.pipe2" & command=$!
      deadline=$(($(date +%s%3N) + ${Math.ceil(timeoutMs)}))
      while sleep 0.2; do
        (($(date +%s%3N) < deadline)) || { echo timeout >"$job.stopped"; break; }
        [[ ! -e $job.cancel && -e $job.command ]] && (($(cat "$job.1" "$job.2" | wc -c) <= ${maxOutputBytes})) || break
      done </dev/null && kill -KILL -- -$command & watch=$!
      wait $command; code=$?
      kill -KILL -- -$command -$watch
      { sleep 1; kill -KILL $reader1 $reader2; } & watch=$!
      wait $reader1 $reader2
      kill -KILL -- -$watch
      echo "$code $(wc -c <"$job.1") $(<"$job.stopped")"
      cat "$job.1" "$job.2"`,
    parse(output) {
      const [header, code, size, late] = /^(\d+) (\d+) (timeout)?\n/.exec(output.toString("latin1", 0, 64)) ?? [];
      if (!header) throw new Error("The command left no result.");
      const printed = output.subarray(header.length);
      const stopped = printed.length > maxOutputBytes ? "output" : late ? "timeout" : undefined;
      const stdout = printed.subarray(0, Math.min(Number(size), maxOutputBytes));
      const stderr = printed.subarray(stdout.length, maxOutputBytes);
      return { stdout: stdout.toString(), stderr: stderr.toString(), exitCode: stopped ? null : Number(code), stopped };
    },
  };
}
