import { JSDOM } from "jsdom";
import { afterAll, beforeAll, vi } from "vitest";
import { call, delegate, expect, forever, signal, subagent, test, until } from "../../support/index.ts";
import { decisions, resume, say, texts } from "./sdk.ts";

let mount: (
  api: { url: string; key?: string },
  options?: object,
) => { now(): any; threadId(): string; unmount(): void };

// Only the page's own globals are replaced: the server runs in this process, and needs Node's fetch and signals.
beforeAll(async () => {
  const { window } = new JSDOM("", { url: "http://localhost" });
  for (const name of ["window", "document", "navigator"]) vi.stubGlobal(name, window[name]);
  const { renderHook } = await import("@testing-library/react/pure.js");
  const { useStream } = await import("@langchain/langgraph-sdk/react");
  mount = ({ url, key }, options = {}) => {
    let threadId = "";
    const settings = {
      apiUrl: `${url}/langgraph`,
      apiKey: key,
      assistantId: "main",
      onThreadId: (id: string) => (threadId = id),
    };
    const { result, unmount } = renderHook(() => {
      const stream: any = useStream({ ...settings, ...options });
      // The hook asks for the modes of the fields that a component has read.
      void [stream.messages, stream.subagents];
      return stream;
    });
    return { now: () => result.current, threadId: () => threadId, unmount };
  };
});
afterAll(() => void vi.unstubAllGlobals());

const shows = (page: { now(): any }, expected: string[], loading = false) =>
  expect.poll(() => [texts(page.now()), page.now().isLoading], { timeout: 30_000 }).toEqual([expected, loading]);

test("useStream streams with a user's token, drops a retried reply, and stops", async ({ tenant, model }) => {
  const page = mount(await tenant.asUser("ann"));
  const [cut, rest] = [signal(), signal()];
  const script = model.script((_request, retries) =>
    retries === 0
      ? { text: "False start", hold: { afterWords: 1, until: cut }, cutAfterWords: 1 }
      : { text: "True words", hold: { afterWords: 1, until: rest } },
  );

  page.now().submit(say(script).input);
  await shows(page, [script, "False "], true);
  cut.fire();
  await shows(page, [script, "True "], true);
  rest.fire();
  await shows(page, [script, "True words"]);

  const endless = model.script({ text: "On and on", hold: { afterWords: 1, until: forever() } });
  page.now().submit(say(endless).input);
  await shows(page, [script, "True words", endless, "On "], true);
  await page.now().stop();
  await until("the model call to be dropped", () => model.requestsFor(endless)[0]?.aborted);
  await shows(mount(tenant, { threadId: page.threadId() }), [script, "True words", endless, "On "]);
  expect(page.now().isLoading).toBe(false);
});

test("useStream follows a subagent through its approval", async ({ newTenant, model, shop }) => {
  const subagents = [subagent("clerk", { tools: ["refund"] })];
  const tenant = await newTenant({ tools: [shop.tool("refund")], interrupt_on: { refund: true }, subagents });
  const options = { filterSubagentMessages: true, fetchStateHistory: true };
  const page = mount(tenant, options);
  const task = model.script(call("refund", { item: "lamp" }), "Refunded.");
  const script = model.script(delegate("clerk", task), "Done.");
  const clerk = (of = page) => of.now().getSubagentsByType("clerk")[0];

  await page.now().submit(say(script).input, { streamSubgraphs: true });
  await shows(page, [script, ""]);
  expect(page.now().interrupt.value.actionRequests).toMatchObject([{ name: "refund", args: { item: "lamp" } }]);
  expect(clerk().status).toBe("running");
  expect(clerk().toolCalls).toHaveLength(1);
  expect(shop.calls).toHaveLength(0);
  await page.now().submit(null, { ...resume(decisions("approve")), streamSubgraphs: true });

  await shows(page, [script, "", "Refunded.", "Done."]);
  expect(page.now().interrupt).toBeUndefined();
  expect(clerk().status).toBe("complete");
  expect(texts(clerk())).toEqual(["", "refund succeeded", "Refunded."]);
  const later = mount(tenant, { ...options, threadId: page.threadId() });
  await until("the subagent's messages to load", () => clerk(later)?.messages.length === 4);
});

test("useStream edits an earlier message, regenerates a reply and switches branches", async ({ tenant, model }) => {
  const page = mount(tenant, { fetchStateHistory: { limit: 100 } });
  const [first, second] = [model.script("One."), model.script("Two.")];
  const edit = model.script((_request, retries) => `Take ${retries + 1}.`);
  const about = (index: number) => page.now().getMessagesMetadata(page.now().messages[index]);
  const before = (index: number) => ({ checkpoint: about(index).firstSeenState.parent_checkpoint });
  await page.now().submit(say(first).input);
  await shows(page, [first, "One."]);
  await page.now().submit(say(second).input);
  await shows(page, [first, "One.", second, "Two."]);

  await page.now().submit(say(edit).input, before(2));
  await shows(page, [first, "One.", edit, "Take 1."]);
  await page.now().submit(undefined, before(3));
  await shows(page, [first, "One.", edit, "Take 2."]);

  expect(about(2).branchOptions).toHaveLength(2);
  expect(about(3).branchOptions).toHaveLength(2);
  page.now().setBranch(about(2).branchOptions[0]);
  await shows(page, [first, "One.", second, "Two."]);
});

test("useStream picks a run up after a reload in mid-stream", async ({ tenant, model }) => {
  const page = mount(tenant, { reconnectOnMount: true });
  const rest = signal();
  const script = model.script(call("write_file", { file_path: "/a.md", content: "A" }), {
    text: "One two three",
    hold: { afterWords: 2, until: rest },
  });
  page.now().submit(say(script).input);
  await until("two words", () => texts(page.now()).at(-1) === "One two ");
  const start = texts(page.now()).slice(0, 3);
  page.unmount();

  const reloaded = mount(tenant, { reconnectOnMount: true, threadId: page.threadId() });

  await shows(reloaded, [...start, "One two "], true);
  rest.fire();
  await shows(reloaded, [...start, "One two three"]);
  expect(model.requests).toHaveLength(2);
  expect(reloaded.now().values.files["/a.md"].content).toBe("A");
});
