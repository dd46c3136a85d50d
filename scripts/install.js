// Installs the dependencies unless node_modules already matches the lock file. Runs with nothing but Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

// Of all versions, just those in `engines` can require an ES module, which our dependencies do.
if (!process.features.require_module) {
  console.error(`deephost needs Node 20.19, or 22.12 or later. This is ${process.version}.`);
  process.exit(1);
}

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {});

// npm writes this file last, so an install that was cut short counts as none.
const installed = packagesIn("node_modules/.package-lock.json");
const stale = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);

if (stale) {
  console.error("Installing dependencies…");
  // Only optional codecs need an install script, and our own `prepare` may be what called this. The last three flags
  // undo what this npm would inherit from one that is packing or installing deephost.
  const command =
    "npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error --no-global --no-dry-run --prefix=.";
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}
