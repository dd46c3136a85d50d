/** Wakes one waiting loop. A notify while the loop is busy is kept for its next wait. */
export interface Wakeup {
  notify(): void;
  /** Resolves at the next notify, after `ms`, or when `stop` fires. */
  wait(ms: number, stop?: AbortSignal): Promise<void>;
}

export function createWakeup(): Wakeup {
  let notified = false;
  let wake: (() => void) | undefined;
  const notify = (): void => {
    notified = true;
    wake?.();
  };
  return {
    notify,
    async wait(ms, stop) {
      if (!notified && !stop?.aborted) {
        const timer = setTimeout(notify, ms);
        stop?.addEventListener("abort", notify);
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        clearTimeout(timer);
        stop?.removeEventListener("abort", notify);
      }
      notified = false;
    },
  };
}
