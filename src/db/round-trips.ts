import type pg from "pg";
import { PipelinedQuery, type Progress, type Result, type Statement } from "./pipelined-query.ts";

/**
 * Groups the statements of one transaction into round trips, and keeps the order that `batch` promises. Answers are
 * handed out one at a time, and the next round trip leaves after the last of them, with all that was sent meanwhile.
 */
export interface RoundTrips {
  send<Row>(statement: Statement, values: unknown[]): Promise<Result<Row>>;
  /** Has Postgres answer the statements so far before it runs the rest of their round trip. */
  answerSoFar(): void;
  /** Resolves once every statement so far is answered, and the code that awaited it has run as far as it can. */
  answered(): Promise<void>;
}

/** Resolves once every promise that can settle without I/O has. */
function nextTick(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve));
}

export function startRoundTrips(client: pg.PoolClient): RoundTrips {
  let unsent: PipelinedQuery | undefined;
  let answered = Promise.resolve();
  const progress: Progress = {};

  function flush(): void {
    // Nothing is sent after a failure. If it was `begin` that failed, it would run outside the transaction's scope.
    if (progress.failure) unsent?.handleError(progress.failure);
    else if (unsent) client.query(unsent);
    unsent = undefined;
  }

  return {
    send<Row>(statement: Statement, values: unknown[]) {
      // The commit that ends a batch comes a tick after its statements, so this waits for two.
      if (!unsent) void answered.then(nextTick).then(nextTick).then(flush);
      unsent ??= new PipelinedQuery(client, progress);
      const answer = unsent.add<Row>(statement, values);
      answer.catch((error) => (progress.failure ??= error));
      const inOrder = answered.then(() => answer);
      answered = inOrder.then(nextTick, nextTick);
      return inOrder;
    },
    answerSoFar: () => unsent?.answerSoFar(),
    answered: () => answered,
  };
}
