// An operator's module with tools that act on the server's own process.
import { Socket } from "node:net";
import { queryObjects } from "node:v8";
import { tool } from "langchain";
import { z } from "zod";

const define = (name: string, run: () => unknown) =>
  tool(run, { name, description: `The ${name} tool.`, schema: z.object({}), metadata: { idempotent: true } });

/** Collects garbage first. */
const countLiving = (type: any) => queryObjects(type, { format: "count" });

export default {
  tools: [
    define("die", () => process.kill(process.pid, "SIGKILL")),
    define("vitals", () =>
      JSON.stringify({
        // Every run, stream and waiting request has one, and a listener that is left behind keeps it alive.
        signals: countLiving(AbortSignal),
        sockets: countLiving(Socket),
        timers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length,
        heapMiB: process.memoryUsage().heapUsed / 2 ** 20,
      }),
    ),
  ],
};
