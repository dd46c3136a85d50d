import { setImmediate } from "node:timers/promises";

const SLICE_MS = 8;

/** For long loops: `if (pace.due()) await pace.rest()` lets the process's other work run. */
export function startPace(): { due(): boolean; rest(): Promise<void> } {
  let since = performance.now();
  return {
    due: () => performance.now() - since > SLICE_MS,
    async rest() {
      await setImmediate();
      since = performance.now();
    },
  };
}
