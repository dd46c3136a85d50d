import { messageOf } from "../errors.ts";
import { mountOf, threadMounts } from "../files/mounts.ts";
import { toPath } from "../files/paths.ts";
import { bytesOf } from "../files/spec-files.ts";
import { isSkillFile, parseSkill } from "../skills/skill-file.ts";
import type { Finding } from "./check-spec.ts";
import { endpointsOf, textsIn } from "./credential-places.ts";
import type { AgentSpec } from "./spec-schema.ts";

const ONLY_SHARED = "only the operator's shared agents can use";

/** Checks what depends on whose agent it is. */
export function* inspectOwnership(spec: AgentSpec, isShared: boolean): Generator<Finding> {
  for (const [folder, { scope }] of Object.entries(spec.mounts ?? {})) {
    if (scope === "operator" && !isShared) yield [["mounts", folder], `${ONLY_SHARED} the scope operator`];
  }
  for (const { fields, path: start } of endpointsOf(spec)) {
    const isTenantsUrl = String(fields.url).startsWith("${secret.");
    for (const { path, text, kind } of textsIn(fields)) {
      if (kind !== "other" && !spec.variables && text.includes("${var.")) {
        yield [[...start, ...path], "declare its variables under the key variables"];
      }
      if (!text.includes("${operator_secret.")) continue;
      if (!isShared) yield [[...start, ...path], `${ONLY_SHARED} \${operator_secret.NAME}`];
      if (isTenantsUrl)
        yield [[...start, ...path], "the operator's secret cannot go to a URL that a tenant's secret names"];
    }
  }
}

/** Checks that the spec's files fit into its tree, and that its skills can be loaded. */
export function* inspectFiles({ files = {}, mounts: given = {} }: AgentSpec): Generator<Finding> {
  const mounts = threadMounts({ threadId: "", userId: "", agent: "" }, given);
  for (const [name, content] of Object.entries(files)) {
    const path = toPath(name);
    if (mountOf(mounts, `${path}/`).folder === `${path}/`) yield [["files", name], "is a mounted folder"];
    try {
      if (isSkillFile(path)) parseSkill(path, bytesOf(content));
    } catch (error) {
      yield [["files", name], messageOf(error)];
    }
  }
}
