import { call, decide, delegate, expect, isEndOf, streamedTexts, test } from "../support/index.ts";
import { expectSoundLog } from "../support/sound-log.ts";

test("a message streams from the agent and a subagent, waits for approval across a restart, and leaves a file", async ({
  startServer,
  newTenant,
  model,
  shop,
}) => {
  const server = await startServer();
  const spec = { tools: [shop.tool("search", () => "Inn: 90 a night")], interrupt_on: { write_file: true } };
  const tenant = await newTenant(spec, { server });
  const thread = await tenant.newThread({ user_id: "u1" });
  const stream = await thread.listen();
  const search = delegate(
    "general-purpose",
    model.script(call("search"), ({ toolResults }) => `Found ${toolResults[0]}`),
  );
  const save = ({ toolResults }) => ({
    text: "Saving it.",
    ...call("write_file", { file_path: "/trip/hotels.md", content: toolResults[0] }),
  });

  await stream.waitFor(isEndOf(await thread.send(model.script(search, save, "Saved."))));

  const { ns } = stream.frames.find(({ type }) => type === "subagent");
  expect(streamedTexts(stream.frames)).toEqual(["Saving it."]);
  expect(streamedTexts(stream.frames, ns)).toEqual(["Found Inn: 90 a night"]);
  expect(await thread.files()).toEqual([]);
  await server.restart();
  const [interrupt] = await tenant.all("/interrupts");

  const run = await tenant.post("/resume", {
    thread_id: thread.id,
    decisions: [decide(interrupt, "approve")],
    wait: true,
  });

  expect(run.output).toBe("Saved.");
  expect(await thread.readFile("/trip/hotels.md")).toBe("Found Inn: 90 a night");
  expect(shop.calls).toHaveLength(1);
  await expectSoundLog(thread);
});
