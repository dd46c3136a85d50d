import { createContext, Script } from "node:vm";
import { Ajv2019, type ErrorObject, MissingRefError, type Options, type ValidateFunction } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { RE2JS } from "re2js";
import { z } from "zod";
import { messageOf } from "./errors.ts";
import { modernize, partsOf, type Schema } from "./json-schema-shape.ts";

const MAX_SCHEMA_CHARS = 256 * 1024;
const MAX_PATTERN_INSTRUCTIONS = 50_000;
const CACHE_ENTRIES = 2000;
const CACHE_CHARS = 4 * 2 ** 20;
const COMPILE_MS = 3000;
const VALIDATE_MS = 500;

const OPTIONS: Options = { strict: false, logger: false, code: { optimize: false } };

/** The 2019 rules also read drafts 4 to 7, whose `items` may be a list. */
const DIALECTS = {
  earlier: { Ajv: Ajv2019, meta: new Ajv2019(OPTIONS) },
  current: { Ajv: Ajv2020, meta: new Ajv2020(OPTIONS) },
};

/** A schema may have both: it then validates everything but the pattern that `fault` names. */
interface Compiled {
  validate?: ValidateFunction;
  fault?: string;
}

const sandbox = createContext({ work: undefined });
const runWork = new Script("work()");

/** Stops synchronous work at a deadline. A recursive schema or `uniqueItems` can be slow on one value only. */
function within<T>(timeout: number, work: () => T): T {
  sandbox.work = work;
  try {
    return runWork.runInContext(sandbox, { timeout });
  } finally {
    sandbox.work = undefined;
  }
}

function describe({ instancePath, keyword, message, params }: ErrorObject, root: string[]): string {
  const keys = instancePath.split("/").slice(1);
  const path = [
    ...root,
    ...keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key.replaceAll("~1", "/").replaceAll("~0", "~"))),
  ];
  const at = (keys: PropertyKey[], cause = "is invalid"): string =>
    (keys.length ? `${z.core.toDotPath(keys)}: ${cause}` : cause).slice(0, 400);
  if (keyword === "required") return at([...path, params.missingProperty], "is required");
  const unknown = params.additionalProperty ?? params.unevaluatedProperty;
  if (unknown !== undefined) return at([...path, unknown], "unknown key");
  if (keyword === "enum") return at(path, `must be one of ${JSON.stringify(params.allowedValues)}`);
  if (keyword === "const") return at(path, `must be ${JSON.stringify(params.allowedValue)}`);
  return at(path, message);
}

function describeAll(errors: ErrorObject[] | null | undefined, root: string[] = []): string {
  return [...new Set(errors?.slice(0, 4).map((error) => describe(error, root)))].join("; ");
}

function compile(text: string): Compiled {
  const schema: Schema = JSON.parse(text);
  const parts = partsOf(schema);
  const isEarlier = /2019-09/.test(String(schema.$schema)) || parts.some(({ items }) => Array.isArray(items));
  const { Ajv, meta } = isEarlier ? DIALECTS.earlier : DIALECTS.current;
  for (const part of parts) modernize(part);
  if (!meta.validateSchema(schema))
    return { fault: `is not a valid JSON Schema: ${describeAll(meta.errors?.slice(0, 1))}` };

  const compiled: Compiled = {};
  let instructions = 0;
  const regExp = (pattern: string): { test(text: string): boolean; toString(): string } => {
    let expression: RE2JS | undefined;
    try {
      expression = RE2JS.compile(RE2JS.translateRegExp(pattern));
    } catch (error) {
      compiled.fault = `the pattern ${pattern.slice(0, 100)} is not RE2 syntax, which has no lookaround or backreferences (${messageOf(error).slice(0, 200)})`;
    }
    instructions += expression?.programSize() ?? 0;
    if (instructions > MAX_PATTERN_INSTRUCTIONS) throw new Error("its patterns are too large");
    // Ajv tells patterns apart by their `toString`.
    return { test: (value) => expression?.test(value) ?? true, toString: () => pattern };
  };
  // An instance of its own, since Ajv remembers each `$id` and one tenant's must not answer another's `$ref`.
  const ajv = new Ajv({
    ...OPTIONS,
    meta: false,
    validateSchema: false,
    inlineRefs: false,
    ownProperties: true,
    multipleOfPrecision: 6,
    code: { ...OPTIONS.code, regExp: Object.assign(regExp, { code: "re2" }) },
  });
  formats.default(ajv, { keywords: false });
  // The stock expression for `url` backtracks.
  ajv.addFormat("url", (value) => URL.canParse(value));
  const validate = within(COMPILE_MS, () => ajv.compile(schema));
  // A schema that refers to itself without descending into the value overflows the stack here.
  within(COMPILE_MS, () => validate({}));
  return { ...compiled, validate };
}

function compileOrExplain(text: string): Compiled {
  try {
    return compile(text);
  } catch (error) {
    if (error instanceof MissingRefError) {
      return { fault: `$ref ${error.missingRef.slice(0, 200)} is not in this schema, and no other is fetched` };
    }
    if (error instanceof RangeError) return { fault: "refers to itself without end, or is too large" };
    return { fault: `is not a usable JSON Schema: ${messageOf(error).slice(0, 300)}` };
  }
}

/** By the schema's text, the least recently used first. */
const cache = new Map<string, Compiled>();
let cachedChars = 0;

function forget(text: string): void {
  if (cache.delete(text)) cachedChars -= text.length;
}

function compiledFor(text: string): Compiled {
  if (text.length > MAX_SCHEMA_CHARS) return { fault: `is larger than ${MAX_SCHEMA_CHARS / 1024} KiB` };
  const compiled = cache.get(text) ?? compileOrExplain(text);
  forget(text);
  cache.set(text, compiled);
  cachedChars += text.length;
  for (const oldest of cache.keys()) {
    if (cache.size <= CACHE_ENTRIES && cachedChars <= CACHE_CHARS) break;
    forget(oldest);
  }
  return compiled;
}

/** Why a schema cannot be enforced in full. */
export function checkJsonSchema(schema: object): string | undefined {
  return compiledFor(JSON.stringify(schema)).fault;
}

/**
 * How a value breaks a schema, with the path (under `root`, if given) and never the value. A pattern that RE2
 * cannot run is skipped, as schemas of MCP servers and operators never passed `checkJsonSchema`.
 */
export function validateJson(schema: object, value: unknown, root?: string): string | undefined {
  const text = JSON.stringify(schema);
  const { validate, fault } = compiledFor(text);
  if (!validate) return `the schema ${fault}`;
  try {
    return within(VALIDATE_MS, () => validate(value)) ? undefined : describeAll(validate.errors, root ? [root] : []);
  } catch {
    // Stopped halfway, its patterns may be left in any state.
    forget(text);
    return `${root ?? "the value"} is too costly to check against its schema`;
  }
}
