// Graphs as LangGraph's users write them. Those that call a model are factories, which get its URL as context.
import { Annotation, END, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { tool } from "langchain";
import { z } from "zod";

export const list = <T>() => Annotation<T[]>({ reducer: (old, more) => old.concat(more), default: () => [] });

export const Expenses = Annotation.Root({
  amounts: list<number>(),
  notes: list<string>(),
  total: Annotation<number>,
  verdict: Annotation<string>,
});

export const expenses = (options = {}) =>
  new StateGraph({ state: Expenses, ...options })
    .addNode("sum", ({ amounts }) => ({ total: amounts.reduce((sum, amount) => sum + amount, 0) }))
    .addNode("review", ({ total }) => ({ verdict: total > 100 ? interrupt({ total }) : "paid" }))
    .addEdge(START, "sum")
    .addEdge("sum", "review")
    .addEdge("review", END);

export const oneNode = (node: any, state: any = MessagesAnnotation): any =>
  new StateGraph(state).addNode("only", node).addEdge(START, "only");

export const chatModel = ({ context }: any) =>
  new ChatOpenAI({
    model: "scripted",
    apiKey: "none",
    useResponsesApi: false,
    maxRetries: 0,
    configuration: { baseURL: `${context.model}/v1` },
  });

export const define = (name: string, run: (args: any, runtime: any) => unknown, metadata = {}) =>
  tool(run, { name, description: `The ${name} tool.`, schema: z.object({ item: z.string().optional() }), metadata });

/** A thread of `agent`, with `submit` for an input and `state` for its values and next nodes. */
export async function graphThread(api: any, agent: string, more = {}) {
  const thread = await api.newThread({ agent, ...more });
  return {
    ...thread,
    submit: (input: object, options = {}) => api.post(`${thread.path}/messages`, { input, wait: true, ...options }),
    trySubmit: (input: object) => api.raw("POST", `${thread.path}/messages`, { input }),
    state: () => api.get(`${thread.path}/state`),
  };
}
