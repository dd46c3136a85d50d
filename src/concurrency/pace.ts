import { setImmediate } from "node:timers/promises";
import { currentOwner } from "./owner.ts";
import { HEAVY_BYTES, waitForTurn } from "./throttle.ts";

const SLICE_MS = 8;

export interface Pace {
  due(): boolean;
  rest(): Promise<void>;
}

/** For long loops: `if (pace.due()) await pace.rest()` lets the process's other work run. */
export function startPace(wait: () => Promise<unknown> = setImmediate): Pace {
  let since = performance.now();
  return {
    due: () => performance.now() - since > SLICE_MS,
    async rest() {
      await wait();
      since = performance.now();
    },
  };
}

/**
 * `startPace` for loops of which a tenant can start many. All of them together get one slice at a time, and rest
 * between slices while another tenant is active. `rest` throws once `signal` has fired. Never use it in a transaction.
 */
export function startSharedPace(signal: AbortSignal): Pace {
  return startPace(async () => {
    await setImmediate();
    await waitForTurn(currentOwner(), HEAVY_BYTES, { signal });
    signal.throwIfAborted();
  });
}
