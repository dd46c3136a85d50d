import type { Database } from "../db/database.ts";
import { appendEventBatches, type EventBatch } from "../db/system/group-commit.ts";
import { asSystemAtOnce } from "../db/transaction.ts";
import { batched } from "./batched.ts";

/** How the runs of one worker share the cost of streaming. */
export interface GroupCommit {
  /** Commits a batch of events together with other runs'. False if it did not land, and must be sent alone. */
  append(batch: EventBatch): Promise<boolean>;
  /** Calls `flush` on the worker's next beat, together with the other runs that have pieces waiting. */
  onNextBeat(flush: () => void): void;
}

const BEAT_MS = 40;
/** With many streams the beat slows, so that events grow longer and not more frequent. */
const EVENTS_PER_SECOND = 1200;
const SLOWEST_BEAT_MS = 1000;

export function createGroupCommit(db: Database): GroupCommit {
  const due = new Set<() => void>();
  let beatMs = BEAT_MS;

  function beat(): void {
    const flushes = [...due];
    due.clear();
    beatMs = Math.min(Math.max(BEAT_MS, (flushes.length * 1000) / EVENTS_PER_SECOND), SLOWEST_BEAT_MS);
    for (const flush of flushes) flush();
  }

  return {
    append: batched(100, 2, (batches: EventBatch[]) => asSystemAtOnce(db, (tx) => appendEventBatches(tx, batches))),
    onNextBeat(flush) {
      if (due.size === 0) setTimeout(beat, beatMs).unref();
      due.add(flush);
    },
  };
}
