import { posix } from "node:path";
import { startPace } from "../concurrency/pace.ts";
import { Problem } from "../errors.ts";
import { pageOfFiles } from "../files/pages.ts";
import type { FileInfo, Skill } from "../files/schema.ts";
import type { FileTree } from "../files/tree.ts";
import type { Page, PageQuery } from "../schema/common.ts";
import { parseSkill, SKILL_FILE_GLOB, SKILL_HEAD_BYTES } from "./skill-file.ts";

/** Reads skills that are already stored. One that cannot be used has an empty description, and the cause as its warning. */
export async function readSkills(tree: FileTree, files: FileInfo[]): Promise<Skill[]> {
  const skills: Skill[] = [];
  const pace = startPace();
  for await (const { path, content } of tree.readEach(files, SKILL_HEAD_BYTES)) {
    if (pace.due()) await pace.rest();
    try {
      skills.push(parseSkill(path, content));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      skills.push({
        name: posix.basename(posix.dirname(path)),
        description: "",
        path,
        allowed_tools: [],
        warnings: [error.message],
      });
    }
  }
  return skills;
}

export async function pageOfSkills(tree: FileTree, page: PageQuery): Promise<Page<Skill>> {
  const { data, next_cursor } = await pageOfFiles(page, (after) => tree.glob(`**/${SKILL_FILE_GLOB}`, "/", after));
  return { data: await readSkills(tree, data), next_cursor };
}
