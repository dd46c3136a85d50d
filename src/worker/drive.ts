import { type BaseStore, Command, getConfig, isGraphDrained, type RunControl } from "@langchain/langgraph";
import { askForConnections } from "../agent/authorization.ts";
import { buildAgent, threadAgentOf } from "../agent/build.ts";
import type { BuildContext } from "../agent/build-context.ts";
import { discardEvent } from "../agent/call-events.ts";
import { Checkpointer, type SaveRows } from "../agent/checkpoints/checkpointer.ts";
import type { CheckpointReader } from "../agent/checkpoints/history-cache.ts";
import { NULL_TASK_ID } from "../agent/checkpoints/next-tasks.ts";
import { withBases } from "../agent/files/agent-files.ts";
import { buildGraph } from "../agent/graphs/build.ts";
import { awaitsPassing, isPassingRun, namesOperatorCode } from "../agent/graphs/passing-runs.ts";
import { provideBreakpointGuard } from "../agent/graphs/subgraph-breakpoints.ts";
import { locate } from "../agent/run-scope.ts";
import { openToolCallTracker } from "../agent/tool-call-tracker.ts";
import { messageOf, RunFailure } from "../errors.ts";
import { isOutOfSteps } from "../run-control.ts";
import type { RunEnv } from "../run-env.ts";
import { redactValue } from "../secrets/redact-value.ts";
import { graphOf } from "../specs/catalog.ts";
import { createStore } from "../store/tool-store.ts";
import { asyncTaskTools } from "../threads/async-task-tools.ts";
import { showsSteps } from "../threads/run-options.ts";
import { openCallLog } from "./call-log.ts";
import type { Outcome } from "./finish.ts";
import type { TurnSoFar } from "./load-turn.ts";
import type { RunMeter } from "./meter.ts";
import type { Recorder } from "./recorder.ts";
import type { StreamPacer } from "./stream-pacer.ts";

export interface Drive extends Pick<BuildContext, "blueprint"> {
  env: RunEnv;
  turn: TurnSoFar;
  recorder: Recorder;
  reader: CheckpointReader;
  pacer: StreamPacer;
  meter: RunMeter;
  control: RunControl;
  /** Takes the place of the tenant's store. */
  store?: BaseStore;
}

/**
 * Runs the agent from the thread's last checkpoint until it answers, pauses or is drained. A new message, a resume
 * and a takeover differ only in the input.
 */
export async function driveAgent(drive: Drive): Promise<Outcome> {
  const { blueprint, turn, recorder, reader, pacer, meter, control } = drive;
  const resolved = threadAgentOf(blueprint, turn.claim.thread.subagent);
  const source = graphOf(drive.env.host, turn.agent);
  const tracker = openToolCallTracker(
    { agent: resolved.name, isGraph: source !== undefined, approver: source?.approver ?? "tenant" },
    turn.journal,
    turn.interrupts,
    (value) => redactValue(drive.env.secrets, value),
  );
  const env = { ...drive.env, connecting: askForConnections(drive.env, tracker, turn.claim.run.agent_shared) };
  const { options, attempt } = turn.claim.run;
  const logsSteps = showsSteps(options?.stream_mode);
  let inputUnsaved = turn.input !== undefined;
  let graphStarted = false;
  const save: SaveRows = (_thread, checkpoint, { outcome, step, toolsAreNext } = {}) => {
    // LangGraph saves a command as the writes of a task that does not exist.
    const savesInput = inputUnsaved && (checkpoint.checkpoints !== undefined || outcome?.task === NULL_TASK_ID);
    const entry = { checkpoint, savesInput, ...(outcome && tracker.describe(outcome)) };
    if (step && (source || (logsSteps && tracker.placeOf(step.ns).ns === step.ns))) {
      const { ns, ...data } = step;
      entry.events = [{ type: "checkpoint", place: tracker.placeOf(ns), data }];
    }
    if (savesInput) inputUnsaved = false;
    const sharesNextCommit = !source && graphStarted && (savesInput || toolsAreNext);
    if (!sharesNextCommit) return recorder.record(entry);
    // Before anything else happens, the graph waits for its next checkpoint or a tool for its journal entry. This way
    // the two share a commit.
    return Promise.resolve(recorder.hold(entry));
  };
  const sinkFor: BuildContext["sinkFor"] = (place) => ({
    piece(id, piece) {
      env.observer.replyPiece();
      recorder.piece(place, id, piece);
    },
    whenDue: pacer.toRead,
    discard: (id) => recorder.note({ events: [discardEvent({ ...place, id })] }),
  });
  const writer = (data: unknown): void => {
    const { taskNs, parentNs } = locate(getConfig());
    const place = tracker.placeOfTask(taskNs, parentNs);
    recorder.note({ events: [{ type: "custom", place, data: redactValue(env.secrets, data) }] });
  };
  const build = {
    env,
    blueprint,
    tracker,
    meter: { ...meter, tried: openCallLog(drive, tracker) },
    sinkFor,
    record: recorder.record,
    hold: recorder.hold,
    asyncTools: asyncTaskTools(env, blueprint, turn.claim.run),
  };
  const store = drive.store ?? createStore(env);
  const agent = source
    ? await buildGraph(build, { source, reader, save, store })
    : await buildAgent(build, resolved, new Checkpointer(reader, save, env.threadId), store);

  const opening = turn.input && (await agent.open(turn.input));
  if (turn.input && !opening) return { kind: "answered", text: "" };
  const resume = tracker.answers();
  const given = opening?.input ?? null;
  const answers = Object.keys(resume).length > 0 && (given === null || given instanceof Command);
  const input = answers ? Object.assign(given ?? new Command({}), { resume }) : given;
  const logsResume = logsSteps && attempt === 1 && turn.claim.run.run_id !== turn.claim.run.turn_id;
  // A paused turn takes input only from a caller who may pass a breakpoint.
  const mayBeHeld = !turn.input && (source !== undefined || namesOperatorCode(env, blueprint));
  if (logsResume || mayBeHeld) {
    const head = await new Checkpointer(reader, save).getPackedTuple({ configurable: { thread_id: env.threadId } });
    if (head && logsResume)
      recorder.note({
        events: [{ type: "checkpoint", data: { checkpoint_id: head.checkpoint.id, source: "resume" } }],
      });
    if (mayBeHeld && (await awaitsPassing(env, head, turn.claim.run, turn.interrupts)))
      return { kind: "paused", questions: [], budgetSpent: false };
  }
  graphStarted = true;
  const isRetry = attempt > 1 && !turn.input;
  const mayPass = async (): Promise<boolean> =>
    Boolean(turn.input?.passes || turn.input?.command) || isPassingRun(env, turn.claim.run, turn.interrupts);
  try {
    const config = {
      // LangGraph's getWriter() looks for it here.
      configurable: {
        writer,
        thread_id: env.threadId,
        ...provideBreakpointGuard({ runId: env.runId, turnId: turn.claim.run.turn_id, isRetry, mayPass }),
        ...(opening?.checkpointId && { checkpoint_id: opening.checkpointId }),
      },
      context: env.context,
      durability: "sync",
      signal: env.signal,
      control,
      writer,
    } as const;
    const answer = await agent.run(input, config, { options, isRetry });
    if (answer) return { kind: "answered", ...answer, plans: Boolean(blueprint.planning) };
  } catch (error) {
    if (isOutOfSteps(error)) {
      throw new RunFailure("limit_reached", `GraphRecursionError: ${messageOf(error)}`, {
        stopReason: "limit_reached",
      });
    }
    if (!isGraphDrained(error)) throw error;
  }
  // Whatever was asked is asked again by the attempt that goes on.
  if (control.drainRequested) return { kind: "handed_over" };
  return { kind: "paused", questions: await withBases(build, tracker.questions()), budgetSpent: meter.budgetSpent() };
}
