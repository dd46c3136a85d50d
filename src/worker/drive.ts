import { Command, getConfig, isGraphDrained, isInterrupted, type RunControl } from "@langchain/langgraph";
import { buildAgent, threadAgentOf } from "../agent/build.ts";
import type { BuildContext } from "../agent/build-context.ts";
import { discardEvent } from "../agent/call-events.ts";
import { Checkpointer } from "../agent/checkpoints/checkpointer.ts";
import { openTurn } from "../agent/checkpoints/open-turn.ts";
import { withBases } from "../agent/files/agent-files.ts";
import { locate } from "../agent/run-scope.ts";
import { finalAnswer } from "../agent/structured-output.ts";
import { openToolCallTracker } from "../agent/tool-call-tracker.ts";
import type { Queryable } from "../db/transaction.ts";
import type { RunEnv } from "../run-env.ts";
import { redactValue } from "../secrets/redact-value.ts";
import { createStore } from "../store/tool-store.ts";
import { asyncTaskTools } from "../threads/async-task-tools.ts";
import type { Outcome } from "./finish.ts";
import type { TurnSoFar } from "./load-turn.ts";
import type { RunMeter } from "./meter.ts";
import type { Recorder } from "./recorder.ts";
import type { StreamPacer } from "./stream-pacer.ts";

export interface Drive extends Pick<BuildContext, "blueprint"> {
  env: RunEnv;
  turn: TurnSoFar;
  recorder: Recorder;
  reader: Queryable;
  pacer: StreamPacer;
  meter: RunMeter;
  control: RunControl;
}

/**
 * Runs the agent from the thread's last checkpoint until it answers, pauses or is drained. A new message, a resume
 * and a takeover differ only in the input.
 */
export async function driveAgent(drive: Drive): Promise<Outcome> {
  const { env, blueprint, turn, recorder, reader, pacer, meter, control } = drive;
  const resolved = threadAgentOf(blueprint, turn.claim.thread.subagent);
  const tracker = openToolCallTracker(resolved.name, turn.journal, turn.interrupts, (value) =>
    redactValue(env.secrets, value),
  );
  let inputUnsaved = turn.input !== undefined;
  let graphStarted = false;
  const checkpointer = new Checkpointer(reader, (_thread, checkpoint, { outcome, toolsAreNext } = {}) => {
    const savesInput = inputUnsaved && checkpoint.checkpoints !== undefined;
    const entry = { checkpoint, savesInput, ...(outcome && tracker.describe(outcome)) };
    if (savesInput) inputUnsaved = false;
    const sharesNextCommit = graphStarted && (savesInput || toolsAreNext);
    if (!sharesNextCommit) return recorder.record(entry);
    // Before anything else happens, the graph waits for its next checkpoint or a tool for its journal entry. This way
    // the two share a commit.
    return Promise.resolve(recorder.note(entry));
  });
  const sinkFor: BuildContext["sinkFor"] = (place) => ({
    piece(id, piece) {
      env.observer.replyPiece();
      recorder.piece(place, id, piece);
    },
    whenDue: pacer.toRead,
    discard: (id) => recorder.note({ events: [discardEvent({ ...place, id })] }),
  });
  const writer = (data: unknown): void => {
    const place = tracker.placeOf(locate(getConfig()).taskNs);
    recorder.note({ events: [{ type: "custom", place, data: redactValue(env.secrets, data) }] });
  };
  const build = {
    env,
    blueprint,
    tracker,
    meter,
    sinkFor,
    record: recorder.record,
    asyncTools: asyncTaskTools(env, blueprint, turn.claim.run),
  };
  const agent = await buildAgent(build, resolved, checkpointer, createStore(env.transact, env.userId));

  const opening = turn.input && (await openTurn(checkpointer, env.threadId, turn.input));
  if (turn.input && !opening) return { kind: "answered", text: "" };
  const resume = tracker.answers();
  const continuation = Object.keys(resume).length > 0 ? new Command({ resume }) : null;
  graphStarted = true;
  try {
    const state = await agent(opening?.input ?? continuation, {
      // LangGraph's getWriter() looks for it here.
      configurable: {
        writer,
        thread_id: env.threadId,
        ...(opening?.checkpointId && { checkpoint_id: opening.checkpointId }),
      },
      context: env.context,
      durability: "sync",
      signal: env.signal,
      control,
      writer,
    });
    if (!isInterrupted(state))
      return { kind: "answered", ...(await finalAnswer(state.messages, resolved.responseFormat)) };
  } catch (error) {
    if (!isGraphDrained(error)) throw error;
  }
  // Whatever was asked is asked again by the attempt that goes on.
  if (control.drainRequested) return { kind: "handed_over" };
  return { kind: "paused", questions: await withBases(build, tracker.questions()), budgetSpent: meter.budgetSpent() };
}
