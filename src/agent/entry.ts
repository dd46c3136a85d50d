import type { NewEvent } from "../events/sql.ts";
import type { StoredTask } from "../plans/sql.ts";
import type { JournalEntry } from "../threads/journal-sql.ts";
import type { ModelCall } from "../usage/ledger-sql.ts";
import type { CheckpointRows } from "./checkpoints/sql.ts";

/** Things that a run did, and that are committed together or not at all. */
export interface Entry {
  events?: NewEvent[];
  checkpoint?: Partial<CheckpointRows>;
  /** A tool call that starts, or whose state changes. */
  journaled?: JournalEntry;
  /** The task of a tool call whose result this entry saves. */
  settled?: string;
  /** Interrupts whose answers this entry's checkpoint rows hold. */
  delivered?: string[];
  modelCall?: ModelCall;
  /** Tasks of the plan, as they now stand. */
  planned?: StoredTask[];
  /** This entry's checkpoint holds the message that opened the turn. */
  savesInput?: boolean;
}
