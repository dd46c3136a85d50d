import { Worker } from "node:worker_threads";

/**
 * Kills this child process once it holds more than `maxBytes`, or its parent has gone. The check runs in a thread of its
 * own, since busy code runs no timers, and Node's heap limit covers neither buffers nor WebAssembly.
 */
export function startWatchdog(maxBytes: number, everyMs: number): void {
  const program = `setInterval(() => {
    if (process.memoryUsage.rss() > ${maxBytes} || process.ppid !== ${process.ppid}) process.kill(process.pid, "SIGKILL");
  }, ${everyMs});`;
  new Worker(program, { eval: true, execArgv: [] }).unref();
}
