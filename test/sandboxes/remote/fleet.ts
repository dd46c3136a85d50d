import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const JAIL = [
  ...["--unshare-all", "--die-with-parent", "--clearenv", "--setenv", "PATH", "/usr/bin:/bin"],
  ...["/usr", "/bin", "/lib", "/lib64", "/etc/alternatives"].flatMap((path) => ["--ro-bind-try", path, path]),
  ...["--proc", "/proc", "--dev", "/dev"],
];
const RUN_JOBS = `while read id; do (sh /jobs/$id </jobs/$id.0 >/jobs/$id.1 2>/jobs/$id.2; echo $id $?) & done`;

export const canJail = spawnSync("bwrap", [...JAIL, "true"]).status === 0;

/** What a provider was asked for, in common terms. */
export interface Order {
  account: string;
  network: boolean;
  idleSeconds?: number;
}

/** A sandbox of a stand-in: real programs, in a bubblewrap whose /tmp and home are temporary folders. It never has a network. */
function startBox(order: Order) {
  const folder = mkdtempSync(join(tmpdir(), "deephost-box-"));
  const binds = ["tmp", "home", "jobs"].flatMap((name) => {
    mkdirSync(join(folder, name));
    return ["--bind", join(folder, name), `/${name}`];
  });
  const child = spawn("bwrap", [...JAIL, ...binds, "--chdir", "/home", "sh", "-c", RUN_JOBS]);
  const ended = once(child, "close");
  const lines = createInterface({ input: child.stdout });
  lines.on("line", (line) => lines.emit(...(line.split(" ") as [string, string])));
  child.stdin.on("error", () => {});
  const box = {
    ...order,
    id: `box${randomUUID().replaceAll("-", "")}`,
    folder,
    running: true,
    /** Every stand-in reports a sandbox as starting the first time that it is asked. */
    looks: 0,
    async exec(script: string, input: Uint8Array = Buffer.alloc(0)) {
      const id = randomUUID();
      const job = join(folder, "jobs", id);
      await Promise.all([writeFile(job, script), writeFile(`${job}.0`, input)]);
      child.stdin.write(`${id}\n`);
      const [code] = await Promise.race([
        once(lines, id),
        ended.then(() => Promise.reject(new Error("It has stopped."))),
      ]);
      return { code: Number(code), stdout: await readFile(`${job}.1`), stderr: await readFile(`${job}.2`) };
    },
    read: (name: string) => readFile(join(folder, "home", name)),
    write: (name: string, content: Uint8Array) => writeFile(join(folder, "home", name), content),
    stop() {
      box.running = false;
      child.kill("SIGKILL");
      return ended;
    },
  };
  return box;
}

type Box = ReturnType<typeof startBox>;
export type Fleet = ReturnType<typeof createFleet>;

/** The sandboxes of one stand-in. An account is named by its key, and any key that starts with `key-` is valid. */
export function createFleet() {
  const boxes: Box[] = [];
  const fleet = {
    boxes,
    /** The headers of every request. */
    seen: [] as string[],
    /** Awaited before a sandbox is made. */
    beforeCreate: async () => {},
    admits: (key: string) => key.startsWith("key-"),
    async create(order: Order) {
      await fleet.beforeCreate();
      const box = startBox(order);
      boxes.push(box);
      return box;
    },
    find: (account: string, id: unknown) => boxes.find((box) => box.id === id && box.account === account),
    async close() {
      await Promise.all(boxes.map((box) => box.stop()));
      await Promise.all(boxes.map((box) => rm(box.folder, { recursive: true, force: true, maxRetries: 3 })));
    },
  };
  return fleet;
}
