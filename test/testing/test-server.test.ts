import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { delegate, scriptedModel, startTestServer } from "../../src/testing/index.ts";
import { expect, subagent, test } from "../support/index.ts";

test("a test server scripts a spec's models, whichever it names, and a graph's own", async ({ defer }) => {
  const model = await scriptedModel();
  defer(model.close);
  const chat = new ChatOpenAI({ model: "any", apiKey: "unused", configuration: { baseURL: model.spec.base_url } });
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("reply", async ({ messages }) => ({ messages: [await chat.invoke(messages)] }))
    .addEdge(START, "reply");
  const named = { model: "anthropic:claude-sonnet-4-6" };
  const agents = { plain: { graph }, lead: { ...named, subagents: [subagent("scout", named)] } };

  const server = await startTestServer({ agents }, { model });
  defer(server.close);

  const scouting = model.script(delegate("scout", model.script("Found.")), ({ toolResults }) => toolResults[0]);
  expect((await server.ask("lead", scouting)).output).toBe("Found.");
  expect((await server.ask("plain", `Hello. ${model.script("Without tools.")}`)).output).toBe("Without tools.");
  await server.close();
  await expect(server.client.health()).rejects.toThrow(/No answer/);
});
