import type { FastifyRequest } from "fastify";
import { Problem } from "../errors.ts";
import type { Api } from "../http/access.ts";
import { parseJson } from "../http/json.ts";
import { specText } from "./spec-text.ts";
import { type ParsedYaml, readYaml } from "./yaml.ts";

const yamlBodies = new WeakMap<FastifyRequest, ParsedYaml>();

/** The request's body as it was written, unless it came as JSON. */
export const yamlOf = (request: FastifyRequest): ParsedYaml | undefined => yamlBodies.get(request);

/** `JSON.parse` keeps the last of two equal keys, which could drop a list of gates without a word. Takes valid JSON. */
function refuseDuplicateKeys(json: string): void {
  const open: Set<string>[] = [];
  let inString = false;
  let [start, end] = [0, 0];
  for (const { 0: token, index } of json.matchAll(/\\.|["{}:]/g)) {
    if (token === '"') {
      inString = !inString;
      [start, end] = [end, index];
    } else if (inString) continue;
    else if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else {
      const key: string = JSON.parse(json.slice(start, end + 1));
      if (open.at(-1)?.has(key))
        throw new Problem("unparsable", `The JSON has the duplicate key "${key.slice(0, 80)}".`);
      open.at(-1)?.add(key);
    }
  }
}

function parseJsonSpec(text: string): unknown {
  try {
    const spec = parseJson(Buffer.from(text));
    refuseDuplicateKeys(text);
    return spec;
  } catch (error) {
    if (!(error instanceof Problem) || !/[{[,:]\s*[“‘]|[\n:,{[] *\u00a0/.test(text)) throw error;
    throw new Problem(
      error.code,
      `${error.message} (JSON takes no curly quotes or no-break spaces between its values.)`,
    );
  }
}

function parseSpec(request: FastifyRequest, body: Buffer): unknown {
  const type = request.headers["content-type"] ?? "";
  if (body.length === 0) return undefined;
  if (/^application\/([\w.-]+\+)?json\b/i.test(type)) {
    return parseJsonSpec(specText(body));
  }
  try {
    const yaml = readYaml(body);
    yamlBodies.set(request, yaml);
    return yaml.data;
  } catch (error) {
    if (!(error instanceof Problem) || !type.includes("x-www-form-urlencoded") || body.includes("\n")) throw error;
    throw new Problem(error.code, `${error.message} (curl -d drops a file's line breaks: use --data-binary)`);
  }
}

/** Lets a group of routes take JSON, and YAML under any other content type. YAML includes JSON, so a bare curl works. */
export function acceptSpecs(api: Api): void {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser("*", { parseAs: "buffer" }, async (request: FastifyRequest, body: Buffer) =>
    parseSpec(request, body),
  );
}

/** A missing body would otherwise count as `{}`, and replace an agent with an empty one. */
export async function requireSpec({ body }: FastifyRequest): Promise<void> {
  if (body !== undefined && body !== null) return;
  throw new Problem(
    "invalid",
    "The body holds no spec. Send {} for an agent with every default. With curl, send a file with --data-binary, not -d.",
  );
}
