import { once } from "node:events";
import { relative, sep } from "node:path";
import { watch } from "chokidar";
import { messageOf } from "../../errors.ts";
import { remark } from "../output.ts";
import { isForeign } from "../project.ts";

/** Longer than the 50 ms in which chokidar drops a file's further changes, so that the last one is read too. */
const SETTLE_MS = 80;

/**
 * Calls `update` once without changes, and then with the files that have changed, one call at a time. `imported` may
 * grow, and those of its files that lie outside `root` or in a hidden folder are watched too.
 */
export async function watchProject(
  root: string,
  imported: ReadonlySet<string>,
  update: (changed?: string[]) => Promise<void>,
): Promise<void> {
  const isLeftOut = (path: string): boolean =>
    relative(root, path)
      .split(sep)
      .some((name) => isForeign(name) && !/^\.env(\.|$)/.test(name));
  const options = { ignoreInitial: true, followSymlinks: false };
  const [tree, others] = [watch(root, { ...options, ignored: isLeftOut }), watch([], options)];
  const watchImports = (): void => void others.add([...imported].filter(isLeftOut));
  const changed = new Set<string>();
  let updating: Promise<void> = once(tree, "ready").then(() => update().then(watchImports));

  async function takeChanges(): Promise<void> {
    const files = [...changed];
    changed.clear();
    await update(files).then(watchImports);
  }
  function queueUpdate(): void {
    updating = updating.then(takeChanges);
  }
  for (const watcher of [tree, others]) {
    watcher.on("error", (error) => remark(`Cannot watch for changes: ${messageOf(error)}`));
    watcher.on("all", (_event, path) => {
      // Only the first change sets a timer, so that a file which is written all the time puts off no other.
      if (changed.size === 0) setTimeout(queueUpdate, SETTLE_MS);
      changed.add(path);
    });
  }
  await updating;
}
