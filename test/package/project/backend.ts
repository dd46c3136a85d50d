// A tenant's program: it sends a message, approves what the agent asks for, and returns how the turn ended.
import { createClient, type RunEnding } from "deephost/client";

export async function converse(url: string, credential: string, agent: string, content: string): Promise<RunEnding> {
  const client = createClient({ url, credential });
  const { thread_id } = await client.threads.create({ agent });
  const { after_seq } = await client.messages.send(thread_id, { content });
  const signal = AbortSignal.timeout(120_000);

  for await (const { type, data } of client.events.stream(thread_id, { after: after_seq, signal })) {
    if (type === "interrupt" && data.event === "requested") {
      await client.interrupts.answer(data.interrupt, { type: "approve" });
    }
    if (type === "run" && data.event === "ended" && data.status !== "interrupted") return data;
  }
  throw new Error("The turn did not end.");
}

// @ts-expect-error The types are real, and not `any`.
export const misuse = () => createClient({ url: "", credential: "" }).threads.create({ agent: 1 });
