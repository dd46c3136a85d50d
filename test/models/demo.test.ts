import { decide, expect, streamedTexts, test } from "../support/index.ts";

async function pauseAtWrite(newTenant) {
  const tenant = await newTenant({ model: "demo", interrupt_on: { write_file: true } });
  const thread = await tenant.newThread();
  const { interrupts } = await thread.ask("Plan a trip.");
  expect(interrupts).toMatchObject([{ tool: "write_file", args: { file_path: "/trip/hotels.md" } }]);
  return { thread, interrupt: interrupts[0] };
}

test("the demo saves what its subagent streamed, and does so again on the next turn", async ({ newTenant }) => {
  const { thread, interrupt } = await pauseAtWrite(newTenant);

  const first = await thread.approve(interrupt);
  const second = await thread.approve(...(await thread.ask("Once more.")).interrupts);

  const events = await thread.events();
  const [findings] = streamedTexts(events, events.find((event) => event.type === "subagent").ns);
  expect(streamedTexts(events)[0]).toContain("no LLM");
  expect(findings).toContain("euros a night");
  expect(await thread.readFile("/trip/hotels.md")).toContain(findings);
  for (const run of [first, second]) expect(run.output).toMatch(/^I saved the hotels .* gave .*hotels\.md/);
  expect(first.usage.output_tokens).toBeGreaterThan(0);
});

test.for([
  ["edit", { args: { file_path: "/plans/mine.md", content: "Tent" } }, /^I saved \/plans\/mine\.md, as you edited/, 1],
  ["reject", { message: "Too dear." }, /^I did not save .*Too dear\./, 0],
  ["respond", { message: "Noted on paper." }, /^I did not save .*Noted on paper\./, 0],
] as const)("the demo tells the truth after the decision %s", async ([type, more, answer, files], { newTenant }) => {
  const { thread, interrupt } = await pauseAtWrite(newTenant);

  const run = await thread.resume(decide(interrupt, type, more));

  expect(run.output).toMatch(answer);
  expect(await thread.files()).toHaveLength(files);
});
