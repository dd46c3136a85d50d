const queues = new Map<string, Promise<unknown>>();

/** Starts `work` when all earlier work of this key in this process has ended, unless the signal has fired by then. */
export function withKeyedMutex<T>(key: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  const result = (queues.get(key) ?? Promise.resolve()).then(() => {
    signal.throwIfAborted();
    return work();
  });
  const forget = (): void => {
    if (queues.get(key) === tail) queues.delete(key);
  };
  const tail: Promise<void> = result.then(forget, forget);
  queues.set(key, tail);
  return result;
}
