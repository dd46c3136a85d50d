type Results<Steps extends readonly (() => unknown)[]> = {
  -readonly [At in keyof Steps]: Steps[At] extends () => infer Result ? Awaited<Result> : never;
};

/**
 * Sends the statements of several steps together, and returns the steps' results.
 *
 * What the steps send before their first `await` goes in one round trip, and runs in the order written. A step that
 * awaits its answer and sends more does so in the next round trip: after the first statements of every step, and
 * again in the order written. So a step that must see all of another's work goes after the batch, not in it.
 *
 * A step that awaits anything but its own statements gives up its place. The first step to fail fails the batch.
 *
 * ```ts
 * const [, thread] = await batch([() => lockThread(tx, id), () => getThread(tx, id)]);
 * ```
 *
 * To save the commit its round trip, end the batch with the `commit` that `asTenant` or `asSystem` gives. No step
 * can then send more after an `await`, nor undo the transaction by throwing at an answer. Such a batch must not both
 * write and read megabytes, as a large read may be broken off and repeated.
 *
 * ```ts
 * const [delivery] = await asTenant(db, scope, (tx, commit) => batch([() => findDelivery(tx, id), commit]));
 * ```
 */
export function batch<const Steps extends readonly (() => unknown)[]>(steps: Steps): Promise<Results<Steps>> {
  // The order of later round trips is kept by round-trips.ts.
  return Promise.all(steps.map(async (step) => step())) as Promise<Results<Steps>>;
}
