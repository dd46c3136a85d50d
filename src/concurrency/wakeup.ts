/** Wakes one waiting loop. A ring while the loop is busy is kept for its next wait. */
export interface Bell {
  ring(): void;
  /** Resolves at the next ring, after `ms`, or when `stop` fires. */
  wait(ms: number, stop?: AbortSignal): Promise<void>;
}

export function createBell(): Bell {
  let rung = false;
  let wake: (() => void) | undefined;
  const ring = (): void => {
    rung = true;
    wake?.();
  };
  return {
    ring,
    async wait(ms, stop) {
      if (!rung && !stop?.aborted) {
        const timer = setTimeout(ring, ms);
        stop?.addEventListener("abort", ring);
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        clearTimeout(timer);
        stop?.removeEventListener("abort", ring);
      }
      rung = false;
    },
  };
}
