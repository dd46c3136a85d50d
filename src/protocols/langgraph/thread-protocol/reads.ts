// The commands that change nothing.
import { findCheckpointLinks } from "../../../agent/checkpoints/history-sql.ts";
import { type Caller, requireScope } from "../../../auth/caller.ts";
import type { Host } from "../../../context.ts";
import { asTenant } from "../../../db/transaction.ts";
import { Problem } from "../../../errors.ts";
import type { EventData } from "../../../events/data-schema.ts";
import { openCursor } from "../../../events/follow.ts";
import { readEvents } from "../../../events/log-sql.ts";
import { parseInput } from "../../../schema/describe-issues.ts";
import { isOver } from "../../../threads/run-schema.ts";
import { findLatestTurnRun, getRunView } from "../../../threads/run-views-sql.ts";
import { getRun } from "../../../threads/runs-sql.ts";
import { getThread } from "../../../threads/sql.ts";
import { type Reader, readState } from "../state.ts";
import { statusOf } from "./activity.ts";
import { GetTree, ListCheckpoints, StateGet, type ThreadCommand } from "./schema.ts";

type Result = Record<string, unknown>;
type Read = (reader: Reader, threadId: string, params: ThreadCommand["params"]) => Promise<Result>;

interface TreeNode {
  namespace: string[];
  graph_name: string;
  status: string;
  children: TreeNode[];
}

const PAGE_ROWS = 500;

const getState: Read = async (reader, threadId, params) => {
  const { namespace, keys } = parseInput(StateGet, params);
  const ns = namespace.join("|");
  const select = keys && ["checkpoint", ...keys.map((key) => `values.${key}`)];
  const { values = {}, checkpoint } = await readState(reader, threadId, { checkpoint: { checkpoint_ns: ns }, select });
  return { values, checkpoint: checkpoint?.checkpoint_id ? { id: checkpoint.checkpoint_id, ns } : undefined };
};

const listCheckpoints: Read = async ({ tx }, threadId, params) => {
  const { namespace, ...page } = parseInput(ListCheckpoints, params);
  await getThread(tx, threadId);
  const links = await findCheckpointLinks(tx, threadId, { ...page, ns: namespace.join("|") });
  return {
    checkpoints: links.map(({ id, step, ts, ...metadata }) => ({ id, step, timestamp: ts, metadata })),
  };
};

/** The main agent and the subagents of a run's turn. */
const getTree: Read = async ({ tx, caller }, threadId, params) => {
  const { run_id } = parseInput(GetTree, params);
  const cursor = await openCursor(tx, caller, { threadId, start: "oldest", filter: { types: ["subagent"] } }, false);
  const view = run_id ? await getRunView(tx, threadId, run_id) : await findLatestTurnRun(tx, threadId);
  if (!view) throw new Problem("not_found", "The thread has had no run.");
  const run = await getRun(tx, threadId, view.run_id);
  const status = isOver(run) ? statusOf(run.status) : "running";
  const tree: TreeNode = { namespace: [], graph_name: run.agent, status, children: [] };
  const nodes = new Map<string, TreeNode>();
  cursor.after = Math.max(cursor.after, view.turn_seq);
  for (let more = true; more; ) {
    const page = await readEvents(tx, cursor, PAGE_ROWS);
    for (const { ns, data } of page.events.filter(({ turn_id }) => turn_id === run.turn_id)) {
      const { event, name } = data as EventData["subagent"];
      const known = nodes.get(ns.join("|"));
      const node = known ?? { namespace: ns, graph_name: name, status, children: [] };
      if (!known) (nodes.get(ns.slice(0, -1).join("|")) ?? tree).children.push(node);
      nodes.set(ns.join("|"), node);
      if (event !== "started") node.status = event === "finished" ? "completed" : "failed";
    }
    [cursor.after, more] = [page.lastSeq, page.more];
  }
  return { tree };
};

export const READS = new Map([
  ["state.get", getState],
  ["state.listCheckpoints", listCheckpoints],
  ["agent.getTree", getTree],
]);

export function readThread(host: Host, caller: Caller, threadId: string, command: ThreadCommand): Promise<Result> {
  requireScope(caller, ["read"], command.method);
  const read = READS.get(command.method) as Read;
  return asTenant(host.db, caller, (tx) => read({ tx, host, caller }, threadId, command.params));
}
