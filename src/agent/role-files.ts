// The files as one agent or subagent works on them in a run.
import type { ToolCall } from "@langchain/core/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import type { Question, StoredInterrupt } from "../db/interrupts.ts";
import type { PiiOptions } from "../schema/middleware-spec.ts";
import type { Blueprint, Role } from "./blueprint.ts";
import { findBasis, unlessChangedInWait, whileUnchanged } from "./files/approved-change.ts";
import { keepingOriginals } from "./files/keep-originals.ts";
import { filesystemMiddleware } from "./files/middleware.ts";
import { WRITING_FILE_TOOLS } from "./files/tool-names.ts";
import { type FileTree, openTree } from "./files/tree.ts";
import { createScrubber, placeholderOf } from "./middleware/pii-detectors.ts";
import { covering, piiEntries } from "./middleware/pii-redaction.ts";
import type { RunEnv } from "./run-env.ts";
import { executeTool, type SandboxedTree } from "./sandboxes/middleware.ts";

interface Run {
  env: RunEnv;
  blueprint: Blueprint;
}

/** A role's `pii` entries that cover what its tools return. */
export function piiOfResults({ middleware }: Role, { host }: RunEnv): PiiOptions[] {
  return covering(piiEntries(middleware, host.operator.middleware), "tool");
}

export function treeOf({ env, blueprint }: Run, role: Role, transact = env.transact): FileTree {
  const { permissions, readOnly } = role;
  const { threadId, parentThreadId, userId, agent } = env;
  const tree = openTree({
    transact,
    threadId,
    parentThreadId,
    userId,
    agent,
    mounts: blueprint.mounts,
    permissions,
    readOnly,
  });
  const personal = piiOfResults(role, env).map((entry) => ({
    placeholder: placeholderOf(entry),
    redact: (text: string) => createScrubber(entry)(text),
  }));
  return keepingOriginals(tree, [{ placeholder: /\[redacted\]/g, redact: env.secrets.redact }, ...personal], env);
}

/** The questions with what their calls would change. It looks now, when the turn's other calls are done. */
export async function withBases(run: Run, questions: Question[]): Promise<Question[]> {
  const tree = treeOf(run, run.blueprint.main);
  const based: Question[] = [];
  for (const question of questions) {
    const call = { name: question.request.tool ?? "", args: question.request.args ?? {} };
    const basis = question.kind === "approval" ? await findBasis(tree, run.env.transact, call) : undefined;
    based.push({ ...question, basis });
  }
  return based;
}

/** For an approved call that changes files: its tool, bound to the content that the person was asked about. */
export async function approvedFileTool(
  run: Run,
  role: Role,
  { execute }: SandboxedTree,
  approval: StoredInterrupt,
  call: ToolCall,
): Promise<StructuredToolInterface | undefined> {
  const { sandbox } = run.blueprint;
  if (call.name === "execute" && sandbox && execute)
    return executeTool(sandbox, execute, unlessChangedInWait(approval));
  if (!WRITING_FILE_TOOLS.includes(call.name)) return undefined;
  const transact = await whileUnchanged(treeOf(run, role), run.env.transact, approval, call);
  const { tools } = filesystemMiddleware(treeOf(run, role, transact), role, run.env);
  return tools?.find(({ name }) => name === call.name) as StructuredToolInterface;
}
