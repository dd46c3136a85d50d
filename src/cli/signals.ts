import type { Server } from "../index.ts";

/**
 * Ends the process on SIGTERM and SIGINT. Once a started server is given to the result, that is stopped first. A
 * repeated signal changes nothing, because Ctrl-C under npm arrives twice.
 */
export function watchSignals(): (server: Server) => void {
  let started: Server | undefined;
  async function stop(): Promise<void> {
    await started?.stop().catch((error) => {
      console.error(error);
      process.exit(1);
    });
    // Operator code may still hold timers or sockets.
    process.exit(0);
  }
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, stop);
  return (server) => {
    started = server;
  };
}
