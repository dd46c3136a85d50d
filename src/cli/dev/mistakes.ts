// Finds the file and line of a mistake. Each kind of error tells its place in another way.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { parse, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "../../errors.ts";
import { locateFaults } from "../../specs/locate-faults.ts";
import { importedFiles } from "../load-config.ts";

type Place = [file: string, line: number | undefined];

const read = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8") : "");
const lineAt = (text: string, index: number): number | undefined =>
  index < 0 ? undefined : text.slice(0, index).split("\n").length;

/** The first line of the project's code that a stack or a compiler's message names. */
function findNamed(text: string, files: string[]): Place | undefined {
  for (const [, path = "", line] of text.matchAll(/((?:file:\/\/)?\/[^\n(]+?):(\d+)\b/g)) {
    const file = path.startsWith("file:") ? fileURLToPath(path) : path.replace(/\?version=\d+$/, "");
    const isInProject = file.startsWith(process.cwd() + sep) && !file.includes(`${sep}node_modules${sep}`);
    if (isInProject || files.includes(file)) return [file, Number(line)];
  }
  return undefined;
}

/** The line that imports a module which is missing. */
function findImport(message: string): Place | undefined {
  const [, missing, importer] = /Cannot find \w+ '(.+)' imported from (.+)/.exec(message) ?? [];
  if (!missing || !importer) return undefined;
  const text = read(importer);
  const specifiers = [...text.matchAll(/(?:from|import)[\s(]*["']([^"']+)/g)];
  const found = specifiers.find(([, one = ""]) => one.startsWith(missing) || parse(one).name === parse(missing).name);
  return [importer, lineAt(text, found?.index ?? -1)];
}

/** For JavaScript that does not parse, `import()` names no place, and `node --check` does. */
function findUnparsable(files: string[]): Place | undefined {
  for (const file of files.filter((one) => /\.m?js$/.test(one)).reverse()) {
    const { stderr } = spawnSync(process.execPath, ["--check", file], { encoding: "utf8" });
    const place = findNamed(stderr, files);
    if (place) return place;
  }
  return undefined;
}

function findInCode(error: unknown): Place | undefined {
  const files = [...importedFiles];
  const { stack = "", name } = Object(error);
  return (
    findImport(messageOf(error)) ??
    findNamed(stack, files) ??
    (name === "SyntaxError" ? findUnparsable(files) : undefined)
  );
}

/** The line of a spec or a langgraph.json at which the parser stopped, or whose key the message names. */
function lineInData(text: string, message: string): number | undefined {
  const [, line] = /\bline (\d+)/.exec(message) ?? [];
  const [, position] = /\bposition (\d+)/.exec(message) ?? [];
  if (line) return Number(line);
  return position ? lineAt(text, Number(position)) : locateFaults(text, message)[0]?.line;
}

/** A mistake in one line, such as `tools.ts:3: …`. `source` is the file or folder that was being applied. */
export function describeMistake(error: unknown, source?: string): string {
  const cause = Object(error).cause ?? error;
  const message = messageOf(cause)
    .replace(/^Transform failed.*\n.*?: ERROR: |^.*?DEEPHOST_CONFIG(\) is wrong)?: /, "")
    .replace(`${source}: `, "");
  const shorten = (text: string): string => text.replaceAll(process.cwd() + sep, "").replace(/\?version=\d+/g, "");
  // A fault of one of an agent's other files names that file.
  if (message.startsWith(process.cwd() + sep)) return shorten(message);
  const isData = source !== undefined && /\.(ya?ml|json)$/.test(source);
  const [file, line] = findInCode(cause) ?? [source, isData ? lineInData(read(source), message) : undefined];
  return shorten(file ? `${relative(".", file) || "."}${line ? `:${line}` : ""}: ${message}` : message);
}
