import { readFileSync } from "node:fs";
import { createClient } from "deephost/client";

const url = process.env.DEEPHOST_URL ?? "http://127.0.0.1:8080";
const client = createClient({ url, credential: readFileSync(".deephost/tenant-key", "utf8") });
const { thread_id } = await client.threads.create({ agent: "trip-planner" });
const run = await client.messages.send(thread_id, { content: "Plan a weekend in Lisbon." });

for await (const { type, data } of client.events.stream(thread_id, { after: run.after_seq })) {
  if (type === "messages") process.stdout.write(data.text ?? "");
  if (type === "updates") process.stdout.write("\n");
  if (type === "interrupt" && data.event === "requested") {
    console.log(`Approving ${data.interrupt.tool} of ${data.interrupt.args.file_path}`);
    await client.interrupts.answer(data.interrupt, { type: "approve" });
  }
  if (type === "run" && data.event === "ended" && data.status !== "interrupted") break;
}
