import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { Annotation, interrupt, START, StateGraph } from "@langchain/langgraph";
import { createMiddleware } from "langchain";
import { browserTestWith } from "../support/browser.ts";

const longHistory = () =>
  createMiddleware({
    name: "LongHistory",
    beforeAgent({ messages }) {
      if (messages.length > 1) return;
      const pair = (n) => [
        new AIMessage({ id: `a${n}`, content: `**Answer ${n}**\n\n${"- a point\n".repeat(n % 4)}` }),
        new HumanMessage({ id: `h${n}`, content: `Question ${n}` }),
      ];
      return { messages: Array.from({ length: 1000 }, (_, n) => pair(n)).flat() };
    },
  });
const expenses = new StateGraph(Annotation.Root({ amount: Annotation(), verdict: Annotation(), paid: Annotation() }))
  .addNode("review", ({ amount }) => ({ verdict: interrupt({ question: "Pay this claim?", amount }) }))
  .addNode("pay", ({ amount, verdict }) => ({ paid: verdict.ok ? amount : 0 }))
  .addEdge(START, "review")
  .addEdge("review", "pay")
  .compile({ interruptBefore: ["pay"] });
export const test = browserTestWith({
  config: { middleware: { long_history: longHistory }, agents: { expenses: { graph: expenses } } },
});

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const sees = (within, text) => within.getByText(text).first().waitFor();
export const lastReply = (page) => page.locator(".turn > .ai .markdown").last();
export const held = (text, afterWords, until) => ({ text, hold: { afterWords, until } });
export async function say(page, text) {
  await page.getByLabel("Your message").fill(text);
  await page.keyboard.press("Enter");
}

export const go = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const keyNamed = async (tenant, name, ...scopes) =>
  tenant.withKey((await tenant.post("/keys", { name, scopes })).api_key);

/** Lets a page's requests of one method reach the server, and loses their replies until the result is called. */
export async function loseReplies(page, method, url) {
  const lose = async (route) => {
    if (route.request().method() !== method) return route.fallback();
    // A test that has seen the outcome on its socket closes the page while this is under way, which makes it fail.
    await route
      .fetch()
      .then(() => route.abort())
      .catch(() => {});
  };
  await page.route(url, lose);
  return () => page.unroute(url, lose);
}

/** Holds a page's requests back until `go` fires. */
export const delayRequests = (page, url, go) => page.route(url, (route) => go.then(() => route.fallback()));
