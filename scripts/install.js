// Installs the dependencies unless node_modules already matches the lock file. Runs with nothing but Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {});

// npm writes this file last, so an install that was cut short counts as none.
const installed = packagesIn("node_modules/.package-lock.json");
const stale = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);

if (stale) {
  console.log("Installing dependencies…");
  const command = "npm ci --include=dev --no-audit --no-fund --loglevel=error";
  process.exitCode = spawnSync(command, { shell: true, stdio: "inherit" }).status ?? 1;
}
