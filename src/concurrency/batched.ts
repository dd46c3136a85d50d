interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Turns `work`, which answers a list of items in order, into a function of one item. What is asked for in the same
 * turn of the event loop, or while `concurrency` calls are under way, shares one call of at most `size` items.
 */
export function batched<Item, Result>(
  size: number,
  concurrency: number,
  work: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];
  let busy = 0;
  let due = false;

  async function serve(batch: Waiting<Item, Result>[]): Promise<void> {
    busy++;
    try {
      const results = await work(batch.map(({ item }) => item));
      for (const [at, { resolve }] of batch.entries()) resolve(results[at] as Result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    busy--;
    schedule();
  }

  function schedule(): void {
    if (due || waiting.length === 0) return;
    due = true;
    setImmediate(() => {
      due = false;
      while (busy < concurrency && waiting.length > 0) void serve(waiting.splice(0, size));
    });
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      schedule();
    });
}
