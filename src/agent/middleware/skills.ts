import type { AgentMiddleware } from "langchain";
import { showPath } from "../../files/paths.ts";
import { take } from "../../files/reading.ts";
import type { Skill } from "../../files/schema.ts";
import type { FileTree } from "../../files/tree.ts";
import type { RunEnv } from "../../run-env.ts";
import { readSkills } from "../../skills/list.ts";
import { SKILL_FILE_GLOB, sourceFolder } from "../../skills/skill-file.ts";
import type { ResolvedAgent } from "../../specs/blueprint.ts";
import { promptShare } from "../files/middleware.ts";
import { promptSection } from "./prompt-section.ts";

const MAX_SKILLS_PER_SOURCE = 1000;
const MAX_LIST_CHARS = 100_000;

const INTRODUCTION =
  "## Skills\n\nA skill is a folder of instructions for one kind of task. When a task fits a description below, " +
  "first read that skill's file to its end with read_file, then follow it. Paths in it are relative to its folder, " +
  "which may also hold scripts and references.";

async function loadSource(tree: FileTree, folder: string, env: RunEnv): Promise<Skill[]> {
  const files = await take(tree.glob(`{,*/}${SKILL_FILE_GLOB}`, folder), MAX_SKILLS_PER_SOURCE + 1);
  if (files.length > MAX_SKILLS_PER_SOURCE) {
    env.warn("skills_truncated", `Only the first ${MAX_SKILLS_PER_SOURCE} skills in ${folder} are loaded.`);
  }
  const skills = await readSkills(tree, files.slice(0, MAX_SKILLS_PER_SOURCE));
  for (const { description, warnings } of skills) if (!description) env.warn("skill_unusable", warnings.join(" "));
  return skills.filter((skill) => skill.description);
}

async function listSkills(tree: FileTree, agent: ResolvedAgent, env: RunEnv): Promise<string> {
  let skills: Skill[] = [];
  for (const source of agent.skills) {
    const later = await loadSource(tree, sourceFolder(source), env);
    const replaced = new Set(later.map((skill) => skill.name));
    skills = [...skills.filter((skill) => !replaced.has(skill.name)), ...later];
  }

  const lines: string[] = [];
  let room = promptShare(agent, 0.25, MAX_LIST_CHARS);
  for (const { name, description, path } of skills) {
    const line = `- ${name} (${showPath(path)}): ${description}`;
    room -= line.length + 1;
    if (room >= 0) lines.push(line);
  }
  if (room < 0) {
    env.warn("skills_truncated", `Only ${lines.length} of ${skills.length} skills fit in the prompt of ${agent.name}.`);
    lines.push(`There are more: grep for "^description:" in ${agent.skills.map(showPath).join(", ")}`);
  }
  return lines.length > 0 ? `${INTRODUCTION}\n\n${lines.join("\n")}` : "";
}

/** Puts each skill's name, path and description in the system prompt. A later source's skill replaces its namesake. */
export function skillsMiddleware(tree: FileTree, agent: ResolvedAgent, env: RunEnv): AgentMiddleware {
  return promptSection("SkillsMiddleware", () => listSkills(tree, agent, env));
}
