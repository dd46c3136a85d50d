import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { apiClient, call, expect, signal, spawnCli, test, until } from "../support/index.ts";

const CONFIG = `import { tool } from "langchain";
import { z } from "zod";
import { word } from "./lib/word.js";
export default { tools: [tool(() => word, { name: "stay_cost", description: "Says a word.", schema: z.object({}) })] };`;

const GRAPH = `import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { getChatModelByClassName } from "langchain/chat_models/universal";
import { word } from "./lib/word.js";
await getChatModelByClassName("ChatMistralAI");
export const graph = new StateGraph(MessagesAnnotation)
  .addNode("say", () => ({ messages: [{ role: "ai", content: word + process.env.MARK }] }))
  .addEdge(START, "say");`;

test("init keeps what a folder has", async ({ folder }) => {
  await writeFile(join(folder, "package.json"), "{}");
  await writeFile(join(folder, ".gitignore"), "/node_modules\r\nbuild");

  expect(await spawnCli(["init"], {}, folder).exited).toBe(0);
  await writeFile(join(folder, "deephost.config.ts"), "Mine.");
  expect(await spawnCli(["init"], {}, folder).exited).toBe(2);

  const read = (name: string) => readFile(join(folder, name), "utf8");
  expect(await read("package.json")).toBe("{}");
  expect(await read(".gitignore")).toBe("/node_modules\r\nbuild\n.deephost/\n.env\n");
  expect(await read("deephost.config.ts")).toBe("Mine.");
});

test("dev applies each save, names a mistake's line, and keeps the last good version", async ({
  folder,
  model,
  defer,
}) => {
  await spawnCli(["init"], {}, folder).exited;
  const env = { PORT: "0", DEEPHOST_DEFAULT_MODEL_URL: model.spec.base_url, DEEPHOST_ALLOW_OUTBOUND: "127.0.0.1" };
  const dev = spawnCli(["dev", folder], { ...env, DATABASE_URL: "not the embedded one" });
  defer(() => dev.child.kill("SIGKILL") && dev.exited);
  const [, url, key] = await until("the link", () => dev.log().match(/(http:\S+)\/#key=(\S+)\n/), 100_000);
  const tenant = apiClient(url, key);
  /** Writes or deletes a file, and waits for the line that follows. */
  async function save(path: string, text: string | null, line?: string) {
    const [file, from] = [join(folder, path), dev.log().length];
    await mkdir(dirname(file), { recursive: true });
    await (text === null ? rm(file, { recursive: true }) : writeFile(file, text));
    const isSaid = () => !line || dev.log().slice(from).includes(line);
    await until(`${line}`, isSaid, 10_000).catch(() => expect(dev.log().slice(from)).toContain(line));
  }
  const thread = await tenant.newThread({ agent: "planner" });
  const useTool = (first: unknown = call("stay_cost")) =>
    thread.ask(model.script(first, ({ toolResults }) => toolResults.at(-1))).then(({ output }) => output);
  const APPLIED = "Applied deephost.config.ts";

  await save("deephost.config.ts", CONFIG, "Not applied: deephost.config.ts:3: Cannot find module");
  await save("lib/word.ts", 'export { word } from "./deep.mjs";', "Not applied: lib/word.ts:1");
  await save("lib/deep.mjs", '\nexport const word = "one" +;', "Not applied: lib/deep.mjs:2");
  await save("lib/deep.mjs", 'export const word = "one";', APPLIED);
  expect(await useTool()).toBe("one");

  const [asked, saved] = [signal(), signal()];
  const underWay = useTool(async () => {
    asked.fire();
    await saved;
    return call("stay_cost");
  });
  await asked;
  await save("lib/deep.mjs", 'export const word = "two";', APPLIED);
  saved.fire();
  expect(await underWay).toBe("one");
  expect(await useTool()).toBe("two");

  await save("lib/word.ts", "\n\nexport const word: string = ;", "Not applied: lib/word.ts:3");
  await save("lib/word.ts", "type A = 1;\n\n\nexport const word = missing();", "lib/word.ts:4: missing is not defined");
  await save("lib/word.ts", "export const other = 1;", "Not applied: deephost.config.ts:3");
  await save("agents/planner/agent.yaml", "\ninterrupt_on:\n  refnud: true", "agents/planner/agent.yaml:3");
  await save("agents/planner/agent.yaml", "tools: [stay_cost]\nskils: []", "agents/planner/agent.yaml:2");
  expect(await useTool()).toBe("two");
  expect(await thread.runs()).toHaveLength(4);

  await save("agents/planner/agent.yaml", "skills: [/skills/]", "Applied agents/planner");
  await save("agents/planner/skills/b/SKILL.md", "---\nname: b\ndescription: B.\n---", "Applied agents/planner");
  await save("agents/planner/skills/trip-budget", null, "Applied agents/planner");
  expect(Object.keys((await tenant.get("/agents/planner")).spec.files)).toEqual(["/skills/b/SKILL.md"]);

  await save("lib/word.ts", 'export const word = "three";', APPLIED);
  // A provider's package that the project has and the server lacks.
  await save("node_modules/@langchain/mistralai/package.json", '{"exports": "./index.mjs"}');
  await save("node_modules/@langchain/mistralai/index.mjs", "export class ChatMistralAI {}");
  await save("graph.ts", GRAPH);
  await save(".env", "MARK=!");
  await save("langgraph.json", '{"env": ".env",\n"auth": {"path": "a"},\n"graphs": {}}');
  await save("deephost.config.ts", null, "Not applied: langgraph.json:2: auth");
  await save("langgraph.json", '{"env": ".env", "graphs": {"say": "./graph.ts:graph"}}', "Applied langgraph.json");
  const saying = await tenant.newThread({ agent: "say" });
  expect((await saying.ask("Hi.")).output).toBe("three!");
  await save(".env", "MARK=?", "Applied langgraph.json");
  expect((await saying.ask("Hi.")).output).toBe("three?");

  dev.child.kill("SIGINT");
  expect(await dev.exited).toBe(0);
});
