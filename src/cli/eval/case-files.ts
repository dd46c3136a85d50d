import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import type { Case } from "../../client/index.ts";
import { Problem } from "../../errors.ts";
import { CaseName, WrittenCase } from "../../evals/case-schema.ts";
import { isJsonObject, MAX_BODY_BYTES, withoutNulls } from "../../schema/common.ts";
import { parseInput } from "../../schema/describe-issues.ts";
import { specText } from "../../specs/spec-text.ts";
import { parseYaml } from "../../specs/yaml.ts";
import { sliceWhole } from "../../text/characters.ts";
import { checking, SPEC_FILES } from "../agent-folder.ts";
import { Failure } from "../failure.ts";
import { filesAt } from "../local-files.ts";
import { oneLine } from "../output.ts";

export type NamedCase = WrittenCase & { name: string };

const ENDING = /\.(ya?ml|json)$/i;
const CaseFile = WrittenCase.extend({ name: CaseName });

/** A case that is too long for the YAML parser's limits can be JSON, in a file of any ending. */
function parseCase(bytes: Buffer): unknown {
  try {
    return parseYaml(bytes);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "too_large")) throw error;
    const text = specText(bytes);
    if (!/^\s*\{/.test(text)) throw new Error("it is too long for YAML. Write it as JSON.");
    return JSON.parse(text);
  }
}

function readCase(file: string, path: string): NamedCase {
  return checking(file, () => {
    if (statSync(file).size > 2 * MAX_BODY_BYTES) throw new Error("it is far larger than a case may be.");
    const data = parseCase(readFileSync(file));
    if (!isJsonObject(data)) throw new Error("it must hold one case, with the keys content and expect.");
    return parseInput(CaseFile, { name: path.replace(ENDING, "").normalize(), ...(withoutNulls(data) as object) });
  });
}

function pathsIn(folder: string): string[] {
  return filesAt(realpathSync(folder), ".").filter((path) => !SPEC_FILES.includes(basename(path)));
}

/** The cases of a folder and its subfolders, or of one file. Each is named by its path, unless it has a `name`. */
export function readCases(given: string): { cases: NamedCase[]; warnings: string[] } {
  if (!existsSync(given)) throw new Failure("input", `There is no file or folder ${given}.`);
  const isFolder = statSync(given).isDirectory();
  const paths = isFolder ? pathsIn(given) : [];
  const cases = isFolder
    ? paths.filter((path) => ENDING.test(path)).map((path) => readCase(join(given, path), path))
    : [readCase(given, basename(given))];
  if (cases.length === 0) throw new Failure("input", `${given} has no case. Each is a .yaml, .yml or .json file.`);
  const names = new Set<string>();
  for (const { name } of cases) {
    if (names.has(name)) throw new Failure("input", `Two cases in ${given} have the name "${name}".`);
    names.add(name);
  }
  const skipped = paths.filter((path) => !ENDING.test(path) && !/\.(md|xml)$/i.test(path));
  const unchecked = cases.filter(({ expect }) => Object.keys(expect).length === 0);
  const warnings = [
    ...skipped.map((path) => `${path} is left out, as it does not end in .yaml, .yml or .json.`),
    ...unchecked.map(({ name }) => `${name} expects nothing, so it passes with any answer.`),
  ];
  return { cases, warnings };
}

/** A case as a file that `readCases` gives back unchanged. `answer` is what the real run said. */
export function toCaseFile(saved: Case, answer: string): string {
  const {
    dataset: _dataset,
    name: _name,
    updated_at: _at,
    etag: _etag,
    warnings: _warnings,
    content,
    expect,
    ...rest
  } = saved;
  const data = { content, expect, ...rest };
  const notes = [
    `# The run answered: ${sliceWhole(oneLine(answer), 0, 200)}`,
    "# Say under expect what is right: contains, not_contains, calls, not_calls, max_cost_usd or judge.",
  ];
  const yaml = `${notes.join("\n")}\n${stringify(data, { lineWidth: 0, aliasDuplicateObjects: false })}`;
  try {
    if (isDeepStrictEqual(parseYaml(Buffer.from(yaml)), data)) return yaml;
  } catch {
    // It is too long for YAML.
  }
  return `${JSON.stringify(data, null, 2)}\n`;
}
