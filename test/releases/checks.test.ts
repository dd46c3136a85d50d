// The compatibility checks, tried on changes that they must refuse and on changes that they must let pass.
import { appendFile, cp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command, Option } from "commander";
import { parse } from "yaml";
import { describe, expect, test } from "../support/index.ts";
import { findBreaks, type Schema } from "./breaks.ts";
import { exportSurface } from "./export-surface.ts";
import { digestMigrations, findMissing, ROOT, readFrozen } from "./frozen.ts";
import { findSurprises } from "./intended-breaks.ts";
import { listUsages } from "./present.ts";
import { routeSurface } from "./route-surface.ts";

test("an edited or removed migration is found, and a new one passes", async ({ folder }) => {
  await cp(join(ROOT, "migrations"), folder, { recursive: true });
  const frozen = digestMigrations(folder).join("\n");
  const changed = () => findMissing(frozen, digestMigrations(folder)).map((line) => line.slice(66));

  await writeFile(join(folder, "9000_more.sql"), "select;");
  expect(changed()).toEqual([]);
  await appendFile(join(folder, "0001_tenancy.sql"), "\n");
  await rm(join(folder, "0002_tenants.sql"));
  expect(changed()).toEqual(["0001_tenancy.sql", "0002_tenants.sql"]);
});

test("an intended break passes, another is found, and so is a listed one that does not occur", () => {
  const found = ["GET /a gives.name: is gone", "GET /b gives.name: is gone"];

  expect(findSurprises(found, ["gives.name: is gone"])).toEqual([]);
  expect(findSurprises(found, [found[0]])).toEqual([found[1]]);
  expect(findSurprises(found, [...found, "GET /c: is gone"])).toEqual([expect.stringContaining("GET /c: is gone")]);
});

describe("routes", () => {
  const released = parse(readFrozen("0.1.0", "openapi.yaml"));
  type Change = (parts: Record<"paths" | "schemas" | "create" | "list" | "newKey" | "key", Schema>) => unknown;

  function breaksOf(change: Change): string[] {
    const document = structuredClone(released);
    const { paths, components } = document;
    const { post: create, get: list } = paths["/keys"];
    const newKey = create.requestBody.content["application/json"].schema;
    change({ paths, schemas: components.schemas, create, list, newKey, key: components.schemas.Key });
    return findBreaks(routeSurface(released), routeSurface(document));
  }

  test.for<[string, Change]>([
    ["DELETE /keys/{key_id}: is gone", ({ paths }) => delete paths["/keys/{key_id}"]],
    ["GET /keys takes.query.limit: is gone", ({ list }) => (list.parameters = [])],
    ["query.x: is now required", ({ list }) => list.parameters.push({ in: "query", name: "x", required: true })],
    ["storage_bytes: default changed", ({ schemas }) => schemas.LimitsInput.properties.storage_bytes.default--],
    [
      "GET /health takes.credential: is now required",
      ({ paths }) => (paths["/health"].get.security = [{ bearer: [] }]),
    ],
    ["credential.apiKey: is gone", ({ list }) => (list.security = [{ bearer: [] }])],
    ["POST /keys gives.201: is gone", ({ create }) => (create.responses = { 200: create.responses[201] })],
    ["body.application/json: is gone", ({ create }) => (create.requestBody.content = { "text/plain": {} })],
    ["json.name: is gone", ({ newKey }) => delete newKey.properties.name],
    ["json.owner: is now required", ({ newKey }) => newKey.required.push("owner")],
    ["json.name: can no longer be string", ({ newKey }) => (newKey.properties.name = { type: "integer" })],
    ["json.name: maxLength changed", ({ newKey }) => (newKey.properties.name.maxLength = 3)],
    ["json.name: minLength changed", ({ newKey }) => (newKey.properties.name.minLength = 3)],
    ["json.name: pattern changed", ({ newKey }) => (newKey.properties.name.pattern = "^a")],
    ['scopes[]: can no longer be "read"', ({ newKey }) => (newKey.properties.scopes.items.enum = ["run"])],
    ["data[].name: is gone", ({ key }) => delete key.properties.name],
    ["data[].name: may now be missing", ({ key }) => (key.required = [])],
    ["data[].name: can now be null", ({ key }) => (key.properties.name = { type: ["string", "null"] })],
    ['type: can no longer be "run"', ({ schemas }) => (schemas.Event.properties.type.enum[0] = "turn")],
    ["json.code: is gone", ({ schemas }) => delete schemas.Problem.properties.code],
  ])("a break is found: %s", ([message, change]) => {
    expect(breaksOf(change)).toContainEqual(expect.stringContaining(message));
  });

  test.for<[string, Change]>([
    ["a route", ({ paths, list }) => (paths["/locks"] = { get: list })],
    ["an optional parameter", ({ list }) => list.parameters.push({ in: "query", name: "x", schema: {} })],
    ["an optional field", ({ newKey }) => (newKey.properties.owner = { type: "string" })],
    ["a field that is no longer required", ({ newKey }) => (newKey.required = [])],
    ["a wider bound", ({ newKey }) => newKey.properties.name.maxLength++],
    ["null for a field", ({ newKey: { properties: is } }) => (is.name = { anyOf: [is.name, { type: "null" }] })],
    ["a field of a reply", ({ key }) => key.required.push("owner") && (key.properties.owner = { type: "string" })],
    ["a type of event", ({ schemas }) => schemas.Event.properties.type.enum.push("progress")],
    ["a description", ({ key }) => (key.description = "A key.")],
    [
      "a schema written in place",
      ({ list, key }) => (list.responses[200].content["application/json"].schema.properties.data.items = key),
    ],
  ])("an addition passes: %s", ([, change]) => {
    expect(breaksOf(change)).toEqual([]);
  });
});

test("a broken export is found, and an addition passes", async ({ folder }) => {
  const source = `
    export interface Options { url: string; retries?: number; onNote?(note: Note): void }
    export interface Note { kind: "began" | "ended"; text: string; replies: Note[] }
    export type Spare = { unused: true };
    export function open(options: Options): Promise<{ read(id: string): Note }> { throw options; }`;
  await writeFile(join(folder, "tsconfig.json"), '{ "compilerOptions": { "strict": true, "lib": ["es2023"] } }');
  async function surfaceOf(text: string) {
    await writeFile(join(folder, "index.ts"), text);
    return exportSurface(folder, { pkg: "index.ts" });
  }
  const released = await surfaceOf(source);
  const changes = [
    ["export function", "function", "pkg open: is gone"],
    ["export type", "type", "pkg Spare: is gone"],
    ["retries?", "retries", "takes.0.retries: is now required"],
    ["retries?: number", "retries?: string", "takes.0.retries: can no longer be number"],
    ["id: string", "id: string, version: number", "read takes.1: is now required"],
    ["text: string", "text?: string", "onNote takes.0.text: may now be missing"],
    ['"ended"', '"over"', 'read gives.kind: can no longer be "ended"'],
    ["export type", "export const more = 1; export type"],
    ["url: string", "url: string | number; signal?: object"],
    ["id: string", "id: string, version?: number"],
    ['"ended"; text', '"ended" | "paused"; at: number; text'],
  ];

  for (const [from, to, message] of changes) {
    const breaks = findBreaks(released, await surfaceOf(source.replace(from, to)));

    expect(breaks, to).toEqual(message ? expect.arrayContaining([expect.stringContaining(message)]) : []);
  }
});

test("a command that asks for more or accepts less is found, and an addition passes", () => {
  const serve = (roles = ["api", "all"]) =>
    new Command("serve").argument("[file]").addOption(new Option("-r, --role <role>").choices(roles));
  const lost = (command: Command) => findMissing(listUsages(serve()).join("\n"), listUsages(command));

  expect(lost(serve(["api", "all", "worker"]).option("--json").argument("[more]"))).toEqual([]);
  expect(lost(serve(["all"]))).toEqual(["flag serve --role api", "flag serve -r api"]);
  expect(lost(serve().requiredOption("--port <port>"))).toEqual(["command serve", "command serve <argument>"]);
  expect(lost(new Command("serve").argument("<file>").option("--role <role>"))).toContain("command serve");
});
