import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

/** Starts the module `child` that lies beside `host`, without our variables. It never keeps the server from exiting. */
export function forkChild(host: string, args: string[] = [], nodeOptions: string[] = []): ChildProcess {
  const extension = extname(host);
  const loader = extension === ".ts" ? [`--import=${pathToFileURL(createRequire(host).resolve("tsx"))}`] : [];
  const child = fork(new URL(`./child${extension}`, host), args, {
    env: {},
    execArgv: [...loader, ...nodeOptions],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    // A Ctrl-C meant for the server must not end the work that it waits for.
    detached: true,
  });
  child.unref();
  child.channel?.unref();
  return child;
}
