// Asks for a trip, lets you approve each write, and prints the files. See README.md.
import { createInterface } from "node:readline";

const { DEEPHOST_URL = "http://127.0.0.1:8080", DEEPHOST_API_KEY = "" } = process.env;
const [content = "Plan a weekend in Lisbon.", budget] = process.argv.slice(2);

async function request(path, body) {
  const response = await fetch(DEEPHOST_URL + path, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${DEEPHOST_API_KEY}`, ...(body && { "content-type": "application/json" }) },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error((await response.json()).detail);
  return response;
}

const api = async (path, body) => (await request(path, body)).json();

async function decide({ interrupt_id, tool, args }, answers) {
  process.stdout.write(`\n${tool} ${JSON.stringify(args, null, 2)}\nApprove? [y/N] `);
  const { value = "" } = await answers.next();
  return { interrupt_id, type: /^\s*y/i.test(value) ? "approve" : "reject" };
}

async function planTrip(answers) {
  const thread = `/threads/${(await api("/threads", { agent: "hotel-finder" })).thread_id}`;
  const context = budget ? { max_euros: Number(budget) } : {};
  let run = await api(`${thread}/messages`, { content, context, wait: true });
  while (run.stop_reason === null || run.stop_reason === "awaiting_input") {
    if (run.stop_reason === null) {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      run = await api(`${thread}/runs/${run.run_id}`);
      continue;
    }
    const decisions = [];
    for (const interrupt of run.interrupts) decisions.push(await decide(interrupt, answers));
    run = await api(`${thread}/resume`, { decisions, wait: true });
  }
  if (run.status !== "success") throw new Error(run.error?.detail ?? `The run stopped: ${run.stop_reason}`);

  console.log(`\n${run.output}`);
  for (const { path } of (await api(`${thread}/files?prefix=/trip/`)).data) {
    const file = await request(`${thread}/files${path.split("/").map(encodeURIComponent).join("/")}`);
    console.log(`\n--- ${path}\n${await file.text()}`);
  }
}

const input = createInterface({ input: process.stdin });
try {
  await planTrip(input[Symbol.asyncIterator]());
} catch (error) {
  console.error(error.cause ? `Cannot reach ${DEEPHOST_URL}: ${error.cause.message}` : error.message);
  process.exitCode = 1;
} finally {
  input.close();
}
