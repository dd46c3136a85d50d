import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { buildOpenApi } from "../../src/openapi.ts";
import { expect, test } from "../support/index.ts";

test("openapi.yaml says what the route schemas say", async () => {
  const committed = parse(await readFile(new URL("../../openapi.yaml", import.meta.url), "utf8"));

  expect(committed, "Run `npm run openapi`.").toEqual(JSON.parse(JSON.stringify(await buildOpenApi())));
});
