// The child process that reads documents, whose parsers can take any amount of time and memory.
import { Worker } from "node:worker_threads";
import { messageOf, Problem } from "../../errors.ts";
import type { Job, Outcome } from "./extract.ts";
import { MAX_MEMORY_MIB } from "./limits.ts";
import { readDocument } from "./read-document.ts";

// Node's own limit leaves buffers out, and a busy parser runs no timers. So a second thread ends this process when it
// has grown too large, or when the server has gone.
const WATCHDOG = `setInterval(() => {
  if (process.memoryUsage.rss() > ${MAX_MEMORY_MIB * 2 ** 20} || process.ppid !== ${process.ppid})
    process.kill(process.pid, "SIGKILL");
}, 100);`;
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();

function toRefusal(error: unknown): Outcome {
  if (error instanceof Problem) return { code: error.code, cause: error.message };
  const detail = messageOf(error).replace(/\s+/g, " ").slice(0, 120);
  return { code: "invalid", cause: `It is a damaged or incomplete document or archive (${detail}).` };
}

process.on("message", async ({ content, type }: Job) => {
  process.send?.(await readDocument(content, type).catch(toRefusal));
});
// PDF.js leaves some of a damaged file's rejections unhandled.
process.on("unhandledRejection", () => {});
