import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import type { TurnInput } from "../threads/runs-sql.ts";
import type { Opening } from "./checkpoints/open-turn.ts";
import type { Stepping } from "./graphs/breakpoints.ts";

export interface Answer {
  text: string;
  data?: unknown;
  /** Whether a length limit or a content filter ended the text. */
  isCut?: boolean;
}

/** A thread's agent for one attempt, whether a spec or an operator's graph is its source. */
export interface ThreadRunnable {
  /** Prepares the thread for a turn's first attempt. Returns nothing if the turn is complete without the agent. */
  open(input: TurnInput): Promise<Opening | undefined>;
  /** Runs from the checkpoint. Returns nothing if it has paused. */
  run(
    input: unknown,
    config: LangGraphRunnableConfig & { durability: "sync" },
    stepping: Stepping,
  ): Promise<Answer | undefined>;
}
