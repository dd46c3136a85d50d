import { type CheckpointTuple, TASKS, uuid5 } from "@langchain/langgraph-checkpoint";

/** A task of the step that follows a checkpoint. */
export interface NextTask {
  id: string;
  name: string;
  path: [kind: string, name: string | number];
  /** The namespace of the subagent that it starts, if it is a `task` call. */
  subagentNs?: string;
}

export const NULL_TASK_ID = "00000000-0000-0000-0000-000000000000";

const [PULL, PUSH] = ["__pregel_pull", "__pregel_push"];

interface Send {
  node: string;
  args?: { lg_tool_call?: { name: string } };
}

/** Works out from a checkpoint alone what LangGraph would run next, with the ids that it would give. */
export function nextTasks({ checkpoint, metadata, config }: CheckpointTuple): NextTask[] {
  const parentNs: string = config.configurable?.checkpoint_ns ?? "";
  const nsOf = (node: string): string => (parentNs ? `${parentNs}|${node}` : node);
  const idOf = (node: string, kind: string, cause: unknown): string =>
    uuid5(JSON.stringify([nsOf(node), String((metadata?.step ?? -1) + 1), node, kind, cause]), checkpoint.id);
  const sent = ((checkpoint.channel_values[TASKS] ?? []) as Send[]).map(({ node, args }, index): NextTask => {
    const id = idOf(node, PUSH, String(index));
    const subagentNs = args?.lg_tool_call?.name === "task" ? `${nsOf(node)}:${id}` : undefined;
    return { id, name: node, path: [PUSH, index], subagentNs };
  });
  const triggered = Object.keys(checkpoint.channel_values).flatMap((channel): NextTask[] => {
    const name = channel === "__start__" ? channel : /^branch:to:(.+)/.exec(channel)?.[1];
    return name ? [{ id: idOf(name, PULL, [channel]), name, path: [PULL, name] }] : [];
  });
  return [...sent, ...triggered];
}
