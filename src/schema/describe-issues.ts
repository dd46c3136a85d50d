import { z } from "zod";
import { Problem } from "../errors.ts";

type Issue = z.core.$ZodIssue;

const SHOWN = 5;
const MANY_PARTS = 1000;
/** Zod does not declare this option. test/http/transfers.test.ts checks that it works. */
const STOP_EARLY = { abortEarly: true } as z.core.ParseContext<Issue>;

/** Whether a union's option failed because the value is of another kind altogether. */
function isWrongKind(issues: Issue[]): boolean {
  return issues.some(({ code, path }) => path.length === 0 && (code === "invalid_type" || code === "invalid_value"));
}

function describe(issue: Issue, parents: PropertyKey[]): string[] {
  const path = [...parents, ...issue.path];
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => `${z.core.toDotPath([...path, key])}: unknown key`);
  if (issue.code === "invalid_key") return issue.issues.flatMap((inner) => describe(inner, path));
  if (issue.code === "invalid_union") {
    const [closest] = issue.errors.filter((option) => !isWrongKind(option)).sort((a, b) => a.length - b.length);
    if (closest) return closest.flatMap((inner) => describe(inner, path));
  }
  return [path.length ? `${z.core.toDotPath(path)}: ${issue.message}` : issue.message];
}

/** Whether an issue is only zod checking the length of a value whose type it has already refused. */
function isEcho(issue: Issue, before: Issue | undefined): boolean {
  return before?.code === "invalid_type" && String(before.path) === String(issue.path);
}

/** One line that names each wrong field by its path. Of a union, it reports the option that was meant. */
export function describeIssues(issues: Issue[]): string {
  const lines = issues
    .slice(0, SHOWN)
    .flatMap((issue, at) => (isEcho(issue, issues[at - 1]) ? [] : describe(issue, [])));
  const more = lines.length > SHOWN || issues.length > SHOWN ? "; and more" : "";
  return (
    lines
      .slice(0, SHOWN)
      .map((line) => line.slice(0, 500))
      .join("; ") + more
  );
}

/** The path of a key `__proto__` that parsing left out. What zod passed on as it is has lost nothing. */
function findLostKey(input: unknown, output: unknown): PropertyKey[] | undefined {
  if (input === output || typeof input !== "object" || input === null) return undefined;
  if (Object.hasOwn(input, "__proto__")) return ["__proto__"];
  for (const [key, item] of Object.entries(input)) {
    const path = findLostKey(item, Object(output)[key]);
    if (path) return [Array.isArray(input) ? Number(key) : key, ...path];
  }
  return undefined;
}

/** Zod drops a key named `__proto__` from each object that it copies. Returns the 422 for an input where it did. */
export function refuseLostKey(input: unknown, output: unknown): Problem | undefined {
  const path = findLostKey(input, output);
  return path && new Problem("invalid", `${z.core.toDotPath(path).slice(-500)}: this name is not allowed for a key`);
}

/** Whether a JSON value has more than `most` parts. */
function hasMoreParts(value: unknown, most: number): boolean {
  const parts = [value];
  for (const part of parts) {
    if (typeof part !== "object" || part === null || ArrayBuffer.isView(part)) continue;
    for (const inner of Array.isArray(part) ? part : Object.values(part)) if (parts.push(inner) > most) return true;
  }
  return false;
}

/** Each issue costs microseconds, so in an input of many parts zod stops at the first that is wrong. */
export function safeParse<T extends z.ZodType>(schema: T, input: unknown): z.ZodSafeParseResult<z.output<T>> {
  return schema.safeParse(input, hasMoreParts(input, MANY_PARTS) ? STOP_EARLY : undefined);
}

/** Parses a caller's input, or throws the 422 that names what is wrong. */
export function parseInput<T extends z.ZodType>(schema: T, input: unknown): z.output<T> {
  const result = safeParse(schema, input);
  if (!result.success) throw new Problem("invalid", describeIssues(result.error.issues));
  const refusal = refuseLostKey(input, result.data);
  if (refusal) throw refusal;
  return result.data;
}
