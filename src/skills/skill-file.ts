import { posix } from "node:path";
import { parseDocument } from "yaml";
import { messageOf, Problem } from "../errors.ts";
import { decodeText } from "../files/encoding.ts";
import { toFolder } from "../files/paths.ts";
import type { Skill } from "../files/schema.ts";

/** The front matter must end within this many bytes, so that a turn never has to load the rest of the file. */
export const SKILL_HEAD_BYTES = 16 * 1024;

/** The format says SKILL.md. People also save skill.md and Skill.md. */
export const SKILL_FILE_GLOB = "{SKILL,Skill,skill}.{md,MD}";
const SKILL_FILE = /\/(SKILL|Skill|skill)\.(md|MD)$/;

/** Parsing time grows with these, and is spent on every run. */
const MAX_YAML_NODES = 300;
const MAX_NAME_CHARS = 64;
const MAX_DESCRIPTION_CHARS = 1024;
const NAME = /^[\p{Ll}\p{Lo}\p{N}]+(-[\p{Ll}\p{Lo}\p{N}]+)*$/u;

export function isSkillFile(path: string): boolean {
  return SKILL_FILE.test(path);
}

function unusable(path: string, cause: string): Problem {
  return new Problem("invalid", `${path} is not a usable skill: ${cause}`);
}

/** The lines between the two `---`, preceded by empty ones so that line numbers are the file's. */
function frontMatterOf(path: string, content: Buffer): string[] {
  const lines = decodeText(content.subarray(0, SKILL_HEAD_BYTES))?.text.split(/\r\n?|\n/);
  if (!lines) throw unusable(path, "it is not text. Save it as UTF-8.");
  const start = lines.findIndex((line) => line.trim() !== "");
  const end = lines.findIndex((line, index) => index > start && line.trimEnd() === "---");
  const frontMatter = lines.slice(0, end).map((line, index) => (index > start ? line : ""));
  if (frontMatter.some((line) => line.includes("\ufffd"))) {
    throw unusable(path, "its front matter has characters that were lost in saving. Save it as UTF-8.");
  }
  const garbled = end < 0 ? -1 : frontMatter.findIndex((line) => /(?!\t)\p{Control}/u.test(line));
  if (garbled >= 0)
    throw unusable(path, `line ${garbled + 1} holds a control character, such as NUL or a colour code.`);
  if (lines[start]?.trim() !== "---") {
    throw unusable(
      path,
      "it must start with front matter: a line of ---, the name and description, and another line of ---.",
    );
  }
  if (end < 0)
    throw unusable(
      path,
      `its front matter is not closed by a line of --- in the first ${SKILL_HEAD_BYTES / 1024} KiB.`,
    );
  return frontMatter;
}

/** An entry that is not YAML, with its indented lines, becomes a block scalar, which may hold any text. */
function asProse(entry: string): string {
  const [, key, value = ""] = /^([\w-]+):[ \t]+(\S.*)$/s.exec(entry) ?? [];
  if (!key || readYaml(entry).fields) return entry;
  return `${key}: >-\n ${oneLine(value.replace(/^[>|][+-]?[ \t]*\n/, ""))}`;
}

/** Every value is read as text, so that `name: 2024` and `description: null` mean what they say. */
function readYaml(text: string): { fields?: unknown; fault?: string } {
  const document = parseDocument(text, { schema: "failsafe", logLevel: "silent" });
  const [error] = document.errors;
  try {
    return error
      ? { fault: error.message.split("\n", 1)[0]?.replace(/:$/, "") }
      : { fields: document.toJS({ maxAliasCount: 20 }) ?? {} };
  } catch (cause) {
    return { fault: messageOf(cause) };
  }
}

/** People write prose such as `description: Use when: it ships` without quotes. It is taken as the text that it is. */
function fieldsOf(path: string, lines: string[]): Record<string, unknown> {
  // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
  const text = lines.join("\n").replaceAll("\u00a0", " ");
  if ((text.match(/[[{]|[-:?]\s/g)?.length ?? 0) > MAX_YAML_NODES) {
    throw unusable(path, `its front matter has more than ${MAX_YAML_NODES} keys and items.`);
  }
  const strict = readYaml(text);
  const fields =
    strict.fields ??
    readYaml(
      text
        .split(/\n(?=\S)/)
        .map(asProse)
        .join("\n"),
    ).fields;
  if (fields === undefined) throw unusable(path, `its front matter is not valid YAML: ${strict.fault}.`);
  if (typeof fields !== "object" || Array.isArray(fields)) {
    throw unusable(path, "its front matter must be lines of `key: value`, with a name and a description.");
  }
  return fields as Record<string, unknown>;
}

function oneLine(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\s\p{Control}]+/gu, " ")
    .trim();
}

/** A list, or text with commas or spaces between the tools. Those inside brackets belong to the tool. */
function toolsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.filter((item) => typeof item === "string").map(oneLine);
  return typeof value === "string" ? (oneLine(value).match(/(?:\([^()]*\)|[^\s,])+/g) ?? []) : [];
}

/** Reads the front matter of a SKILL.md. What can be used loads, with warnings. What cannot throws a `Problem`. */
export function parseSkill(path: string, content: Buffer): Skill {
  const lines = frontMatterOf(path, content);
  const fields = fieldsOf(path, lines);
  if (fields.description && typeof fields.description !== "string") {
    throw unusable(path, "its description must be text. Put it in quotes.");
  }
  const description = [...oneLine(String(fields.description ?? ""))];
  if (description.length === 0)
    throw unusable(path, "its front matter has no description, by which an agent would choose it.");

  const folder = posix.basename(posix.dirname(path));
  const given = typeof fields.name === "string" ? oneLine(fields.name) : "";
  const name = [...(given || oneLine(folder))];
  const warnings = [
    !given && "It has no name, so its folder's is used.",
    given && !NAME.test(given) && "Its name should be lowercase letters and digits, joined by single hyphens.",
    given && given !== folder && `Its name differs from its folder's, ${JSON.stringify(folder)}.`,
    name.length > MAX_NAME_CHARS && `Its name is cut to ${MAX_NAME_CHARS} characters.`,
    description.length > MAX_DESCRIPTION_CHARS && `Its description is cut to ${MAX_DESCRIPTION_CHARS} characters.`,
    lines.some((line) => /^description:\s+[^"'>|\s].*\s#/.test(line)) &&
      !description.includes("#") &&
      "Its description ends at a #, which starts a YAML comment. Put it in quotes to keep the rest.",
  ];
  return {
    name: name.slice(0, MAX_NAME_CHARS).join(""),
    description: description.slice(0, MAX_DESCRIPTION_CHARS).join(""),
    path,
    allowed_tools: toolsOf(fields["allowed-tools"]),
    warnings: warnings.filter((warning) => typeof warning === "string" && warning !== "") as string[],
  };
}

/** The folder that a source names. It holds skills, or is one. People also name the SKILL.md itself. */
export function sourceFolder(source: string): string {
  return toFolder(isSkillFile(source) ? source.slice(0, source.lastIndexOf("/")) : source);
}

/** Whether an entry of a spec's `skills` loads this file. */
export function isSkillOf(source: string, path: string): boolean {
  const folder = sourceFolder(source);
  return isSkillFile(path) && path.startsWith(folder) && path.slice(folder.length).split("/").length <= 2;
}
