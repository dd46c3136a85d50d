// The scripted model, in a process of its own. The last user message is JSON that says how to answer.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const NOTES = "The harbour inn has a room for 90 a night, with breakfast.\n".repeat(8);

function toolSteps({ id }) {
  const file_path = `/notes/${id}.md`;
  return [
    ["write_file", { file_path, content: NOTES }],
    ["edit_file", { file_path, old_string: "90", new_string: "95", replace_all: true }],
    ["read_file", { file_path }],
  ];
}

function longWrite({ id, fileBytes }) {
  return ["write_file", { file_path: `/notes/${id}.md`, content: "".padEnd(fileBytes, NOTES) }];
}

/** When each turn's first request arrived, by the turn's id. */
const arrivals = {};

async function answer(request, response) {
  const arrived = performance.timeOrigin + performance.now();
  const { messages, tools, stream } = await json(request);
  const at = messages.findLastIndex(({ role }) => role === "user");
  const { content } = messages[at];
  const text = typeof content === "string" ? content : content[0].text;
  // A request without tools asks for a summary.
  const turn = tools?.length && text.startsWith("{") ? JSON.parse(text) : { words: 50 };
  arrivals[turn.id] ??= arrived;
  const head = { id: `chatcmpl-${crypto.randomUUID()}`, created: 1, model: "scripted" };
  const usage = { prompt_tokens: 100, completion_tokens: turn.words, total_tokens: 100 + turn.words };
  if (!stream) {
    const choices = [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: "A summary." } }];
    return response.setHeader("content-type", "application/json").end(JSON.stringify({ ...head, choices, usage }));
  }
  const frame = (body) =>
    response.write(`data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...body })}\n\n`);
  const delta = (part, finish_reason = null) => frame({ choices: [{ index: 0, delta: part, finish_reason }] });
  response.writeHead(200, { "content-type": "text/event-stream" });
  delta({ role: "assistant", content: "" });
  const steps = turn.tools ? toolSteps(turn) : [turn.fileBytes ? longWrite(turn) : turn.call];
  const step = steps[messages.slice(at).filter(({ role }) => role === "assistant").length];
  if (turn.tools && !step && !JSON.stringify(messages.at(-1)).includes("95 a night"))
    delta({ content: "A tool failed." });
  if (step) {
    const args = JSON.stringify(step[1]);
    const [first, ...rest] = turn.piece ? args.match(new RegExp(`.{1,${turn.piece}}`, "g")) : [args];
    const call = { name: step[0], arguments: first };
    delta({
      tool_calls: [{ index: 0, id: `call_${crypto.randomUUID().slice(-12)}`, type: "function", function: call }],
    });
    for (const piece of rest) delta({ tool_calls: [{ index: 0, function: { arguments: piece } }] });
  }
  const start = performance.now();
  for (let n = 0; !step && n < turn.words && !response.destroyed; n++) {
    const waitMs = start + n * (turn.paceMs ?? 0) - performance.now();
    if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
    delta({ content: `w${n} ` });
  }
  delta({}, step ? "tool_calls" : "stop");
  frame({ choices: [], usage });
  response.end("data: [DONE]\n\n");
}

createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  if (request.url === "/large-result") request.resume().on("end", () => response.end(Buffer.alloc(16e6, NOTES)));
  else if (request.method === "POST") answer(request, response).catch(() => response.destroy());
  else response.end(JSON.stringify(request.url === "/arrivals" ? arrivals : {}));
}).listen({ host: "127.0.0.1", port: Number(process.env.PORT), backlog: 8192 });
