import type { CommandResult, FileContent, MachineFile } from "../machine.ts";
import { COPY_TIMEOUT_MS, type LocalMachine, type LocalOptions } from "../pool.ts";
import { openJail } from "./jail.ts";
import { DISK, isolation, systemLinks } from "./layout.ts";

const MAX_COPY_BYTES = 64 * 2 ** 20;

/**
 * Leaves only files and folders, sets the system's links again, and prints sizes and then hashes. It reads the
 * folders to make, an empty field, and pairs of target and link. A file too large to save gets no hash.
 */
const LIST = `chmod -R u+rwx /tree && cd /tree
find . ! -type f ! -type d -delete
while IFS= read -rd '' folder && [[ $folder ]]; do [[ -d .$folder ]] || mkdir -p ".$folder" || true; done
while IFS= read -rd '' target && IFS= read -rd '' link; do ln -sT "$target" ".$link" || true; done
find . -type f -printf 'size %s /%P\\0'
find . -type f -size -26M -exec sha256sum -z {} +`;

/** Reads a path, a size and that many bytes, for each file. */
const PUT = `cd /tree
while IFS= read -rd '' path && read -rd '' size; do
  [[ ! -e $path ]] || rm -rf "$path"
  [[ -d \${path%/*} ]] || mkdir -p "\${path%/*}"
  head -c "$size" > "$path"
done`;

const GET = "cd /tree && xargs -0r cat";

const REMOVE = `cd /tree && mapfile -d '' paths
rm -f "\${paths[@]}"
rmdir -p "\${paths[@]%/*}" 2> /dev/null || true`;

function fields(values: (string | Buffer)[]): Buffer {
  return Buffer.concat(values.flatMap((value) => [Buffer.from(value), Buffer.of(0)]));
}

/**
 * Real programs, with the tree as their root. The files are copied by programs that are themselves in a sandbox,
 * so the server never opens a path that a command could have made a link of. `hidden` are the server's folders.
 */
export async function startBubblewrap({ memoryMb, folders }: LocalOptions, hidden: string[]): Promise<LocalMachine> {
  const [links, walls] = [systemLinks(), isolation(hidden)];
  const jail = await openJail(memoryMb);
  /** By path, with the name's own bytes, which need not be UTF-8. */
  let listed = new Map<string, MachineFile & { name: Buffer }>();

  async function copy(script: string, input: Buffer): Promise<Buffer> {
    const root = [...links.flatMap((link) => ["--symlink", ...link]), "--bind", `${DISK}/tree`, "/tree"];
    const args = [...root, ...walls, "--remount-ro", "/", "bash", "--norc", "-ec", script];
    const limits = { timeoutMs: COPY_TIMEOUT_MS, maxOutputBytes: MAX_COPY_BYTES, signal: new AbortController().signal };
    const { stdout, stderr, exitCode, stopped } = await jail.enter(args, limits, input);
    if (exitCode === 0) return stdout;
    jail.end();
    throw new Error(`The sandbox's files could not be copied: ${stopped ?? stderr.toString("utf8", 0, 500).trim()}`);
  }

  return {
    reserved: ["/usr", "/proc", "/dev", "/run", ...links.map(([, link]) => link)].map((path) => `${path}/`),
    async run(command, limits): Promise<CommandResult> {
      const args = ["--bind", `${DISK}/tree`, "/", ...walls, "--chdir", "/", "bash", "-c", "--", command];
      const { stdout, stderr, ...ending } = await jail.enter(args, limits);
      return { stdout: stdout.toString(), stderr: stderr.toString(), ...ending };
    },
    async list(): Promise<MachineFile[]> {
      const output = await copy(LIST, fields([...folders, "/bin", "/etc", "/lib", "/lib64", "", ...links.flat()]));
      const lines = output.toString("latin1");
      const hashes = new Map([...lines.matchAll(/([0-9a-f]{64}) {2}\.([^\0]*)\0|[^\0]*\0/g)].map((m) => [m[2], m[1]]));
      listed = new Map();
      for (const [, size, raw = ""] of lines.matchAll(/(?<=^|\0)size (\d+) ([^\0]*)/g)) {
        const name = Buffer.from(`.${raw}`, "latin1");
        const path = name.toString().slice(1);
        listed.set(path, { path, name, size: Number(size), sha256: hashes.get(raw) ?? "" });
      }
      return [...listed.values()];
    },
    async put(files): Promise<void> {
      const parts = files.flatMap(({ path, content }) => [fields([`.${path}`, `${content.length}`]), content]);
      await copy(PUT, Buffer.concat(parts));
    },
    async get(paths): Promise<FileContent[]> {
      const files = paths.flatMap((path) => listed.get(path) ?? []);
      const joined = await copy(GET, fields(files.map(({ name }) => name)));
      let end = 0;
      const contents = files.map(({ path, size }) => {
        end += size;
        return { path, content: joined.subarray(end - size, end) };
      });
      return end === joined.length ? contents : [];
    },
    async remove(paths): Promise<void> {
      await copy(REMOVE, fields(paths.flatMap((path) => listed.get(path)?.name ?? [])));
    },
    alive: jail.alive,
    end: jail.end,
  };
}
