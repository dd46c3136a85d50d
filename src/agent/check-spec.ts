import { checkJsonSchema } from "../json-schema.ts";
import type { AgentSpec } from "../schema/agent-spec.ts";
import type { Blueprint } from "./blueprint.ts";
import { BUILT_IN_MIDDLEWARE } from "./middleware/catalog.ts";
import { gatableIn, sectionsOf } from "./resolve.ts";
import type { SpecPlace } from "./spec-fault.ts";
import { answerParameters } from "./structured-output.ts";
import { checkHeader, hasPlaceholder } from "./templates.ts";
import { STEERING_TOOLS } from "./tools/names.ts";

/** A place that was looked at, and what is wrong there, if anything. */
export type Finding = [place: SpecPlace, cause: string | undefined];

type CheckUrl = (url: string) => string | undefined;

const NOT_FILLED = "placeholders are filled in only in headers and a model's credentials";

function checkObjectSchema(schema: Record<string, unknown> | undefined): string | undefined {
  if (!schema) return undefined;
  const isObject = schema.type === undefined || schema.type === "object";
  return (
    checkJsonSchema(schema) ?? (isObject ? undefined : "must describe an object: give it type: object, with properties")
  );
}

function checkFormat(format: Record<string, unknown> | undefined): string | undefined {
  return format && (checkJsonSchema(format) ?? checkJsonSchema(answerParameters(format)));
}

export function* inspectEndpoint(
  { url, headers = {} }: { url: string; headers?: Record<string, string> },
  place: SpecPlace,
  checkUrl: CheckUrl,
): Generator<Finding> {
  yield [[...place, "url"], url.includes("${") ? NOT_FILLED : checkUrl(url)];
  const seen = new Set<string>();
  for (const [name, template] of Object.entries(headers)) {
    const doubled = seen.has(name.toLowerCase()) ? "duplicate header; names ignore case" : undefined;
    yield [[...place, "headers", name], doubled ?? checkHeader(name, template)];
    seen.add(name.toLowerCase());
  }
}

function* inspectGates(spec: AgentSpec, blueprint: Blueprint): Generator<Finding> {
  const isGatable = gatableIn(blueprint);
  const hint = (name: string): string =>
    [...blueprint.subagents, ...blueprint.asyncSubagents].some((role) => role.name === name)
      ? "It is a declared subagent: gate its tools, or task"
      : "A gate names a built-in tool, one in this spec, an MCP tool as <server>_<tool>, or an operator's subagent";
  for (const { section, place } of sectionsOf(spec)) {
    for (const name of Object.keys(section.interrupt_on ?? {})) {
      if (!isGatable(name)) yield [[...place, "interrupt_on", name], `unknown tool. ${hint(name)}`];
    }
  }
}

/** A misspelt name would leave a limit or a retry without effect. */
function* inspectMiddlewareTools(spec: AgentSpec, blueprint: Blueprint): Generator<Finding> {
  const isTool = gatableIn(blueprint);
  for (const {
    section: { middleware = [] },
    place,
  } of sectionsOf(spec)) {
    // The operator's middleware may bring tools of its own.
    if (!middleware.every(({ name }) => BUILT_IN_MIDDLEWARE.has(name))) continue;
    for (const [index, options] of middleware.entries()) {
      for (const key of ["tools", "tool_name", "exclude_tools"]) {
        const names = [options[key]].flat().filter((name) => typeof name === "string");
        const wrong = names.find((name) => !isTool(name) && !STEERING_TOOLS.has(name));
        yield [[...place, "middleware", index, key], wrong && `unknown tool "${wrong.slice(0, 80)}"`];
      }
    }
  }
}

/** Looks at everything in a resolved spec but its models and middleware options. It is lazy, so a caller can pause. */
export function* inspectSpec(spec: AgentSpec, blueprint: Blueprint, checkUrl: CheckUrl): Generator<Finding> {
  yield* inspectGates(spec, blueprint);
  yield* inspectMiddlewareTools(spec, blueprint);
  for (const { section, place } of sectionsOf(spec)) {
    for (const [index, tool] of (section.tools ?? []).entries()) {
      if (tool === "execute" && !spec.sandbox) yield [[...place, "tools", index], "execute needs a sandbox"];
      if (typeof tool === "string") continue;
      yield [[...place, "tools", index, "input_schema"], checkObjectSchema(tool.input_schema)];
      if (tool.http) yield* inspectEndpoint(tool.http, [...place, "tools", index, "http"], checkUrl);
    }
    for (const [name, server] of Object.entries(section.mcp_servers ?? {})) {
      if (typeof server === "object") yield* inspectEndpoint(server, [...place, "mcp_servers", name], checkUrl);
    }
    yield [[...place, "response_format"], checkFormat(section.response_format)];
    for (const key of ["permissions", "skills", "memory", "mounts"]) {
      if (hasPlaceholder(JSON.stringify(Reflect.get(section, key) ?? ""))) yield [[...place, key], NOT_FILLED];
    }
  }
  for (const [index, path] of (spec.memory ?? []).entries()) {
    if (path.endsWith("/")) yield [["memory", index], `must name a file, such as ${path}AGENTS.md`];
  }
  yield [["context_schema"], checkObjectSchema(spec.context_schema)];
}
