import assert from "node:assert/strict";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { call, startTestServer } from "deephost/testing";

// A real server with this folder's tools and agents. Only the model is scripted.
const { ask, model, close } = await startTestServer(dirname(fileURLToPath(import.meta.url)));
after(close);

test("the planner has its skill, and works out a stay with its tool", async () => {
  const script = model.script(call("stay_cost", { nights: 2, price: 85 }), ({ toolResults }) => toolResults[0]);

  const run = await ask("planner", `What do two nights cost? ${script}`);

  assert.equal(run.output, "170 euros");
  assert.match(model.requestsFor(script)[0].systemPrompt, /trip-budget/);
});

test("the planner asks before it writes a file", async () => {
  const run = await ask("planner", model.script(call("write_file", { file_path: "/trip/hotels.md", content: "Inn" })));

  assert.equal(run.status, "interrupted");
  assert.equal(run.interrupts[0].tool, "write_file");
});
