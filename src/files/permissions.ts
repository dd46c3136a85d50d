import { compileRule } from "./glob.ts";
import type { PermissionSpec } from "./mounts-schema.ts";

/** What the rules say about one operation. */
export interface Permission {
  /** Whether no rule denies anything, so that paths need not be looked at. */
  unrestricted: boolean;
  allows(path: string): boolean;
  /** Whether the rules alone show that all in a folder is denied. If not, its paths have to be looked at. */
  deniesAllIn(folder: string): boolean;
}

/** Each list is read up to its first match, and each must allow. A path that matches no rule is allowed. */
export function compilePermission(lists: PermissionSpec[][], operation: "read" | "write"): Permission {
  const denying = lists
    .map((rules) => rules.filter((rule) => rule.operations.includes(operation)))
    .filter((rules) => rules.some((rule) => rule.mode === "deny"))
    .map((rules) => rules.flatMap(({ mode, paths }) => paths.map((path) => ({ mode, ...compileRule(path) }))));
  return {
    unrestricted: denying.length === 0,
    allows: (path) => denying.every((rules) => rules.find(({ matches }) => matches(path))?.mode !== "deny"),
    deniesAllIn: (folder) =>
      denying.some((rules) => {
        const first = rules.find(({ mode, prefix, namesFolder, matches }) =>
          mode === "deny"
            ? namesFolder && matches(folder.slice(0, -1))
            : prefix.startsWith(folder) || folder.startsWith(prefix),
        );
        return first?.mode === "deny";
      }),
  };
}
