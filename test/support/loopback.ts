import { serveLoopback } from "../../src/testing/loopback.ts";

export { sendJson, serveLoopback } from "../../src/testing/loopback.ts";

/** A loopback port on which nothing listened a moment ago. */
export async function unusedPort(): Promise<number> {
  const { port, close } = await serveLoopback(() => {});
  await close();
  return port;
}
