import { Command, InvalidArgumentError, Option } from "commander";
import { ApiError, type RunEnding } from "../../client/index.ts";
import { type ApiOptions, callingApi, connect } from "../connection.ts";
import { EXIT, Failure, failureOf } from "../failure.ts";
import { openKeyboard } from "./keyboard.ts";
import { openScreen } from "./screen.ts";
import { type Chat, followTurn, type Turn } from "./turn.ts";

interface ChatOptions extends ApiOptions {
  agent?: string;
  thread?: string;
  user?: string;
  context?: Record<string, unknown>;
}

/** Under npm one Ctrl-C arrives twice, so a second signal within this time is ignored. */
const ECHO_MS = 500;

/** The turn that a thread was left in, ready to be followed. */
async function findUnfinishedTurn({ client, threadId }: Chat): Promise<Turn | undefined> {
  const { active, seq } = await client.view(threadId, { detailedTurns: 1 });
  const [run] = active;
  if (run?.stop_reason === "budget_exhausted") return client.interrupts.resume(threadId, { decisions: [] });
  return run && { ...run, after_seq: seq, paused: run.status === "interrupted" };
}

function failureOfEnding({ status, error }: RunEnding): Failure | undefined {
  if (status === "cancelled") return new Failure("stopped", "Cancelled.");
  return error ? new Failure("failed", `The run failed: ${error.detail}`) : undefined;
}

async function chat(words: string[], options: ChatOptions): Promise<void> {
  const client = await connect(options, "key");
  const { thread_id: threadId, agent } = await (options.thread === undefined
    ? client.threads.create({ agent: options.agent, user_id: options.user })
    : client.threads.get(options.thread));

  let stop = new AbortController();
  let stoppedAt = 0;
  const keyboard = openKeyboard(() => {
    if (!stop.signal.aborted) stoppedAt = Date.now();
    else if (Date.now() - stoppedAt > ECHO_MS) process.exit(EXIT.stopped);
    stop.abort();
  });
  const screen = openScreen(options.json ?? false);
  const session: Chat = { client, threadId, keyboard, screen };
  const conversing = keyboard.interactive && words.length === 0;
  const wayBack = `Go on with: deephost chat --thread ${threadId}`;

  /** Shows one turn. If it fails, an interactive chat goes on, and a piped one exits with an error. */
  async function play(starting: Promise<Turn | undefined>): Promise<void> {
    try {
      const turn = await starting;
      const failure = turn && failureOfEnding(await followTurn(session, turn, stop.signal));
      if (failure) throw failure;
    } catch (error) {
      const failure = failureOf(error);
      if (failure?.code === "paused" || failure?.code === "unreachable") {
        throw new Failure(failure.code, `${failure.message} ${wayBack}`);
      }
      const isFinal = failure?.code === "credential" || (error instanceof ApiError && error.status === 404);
      if (!failure || !conversing || isFinal) throw error;
      screen.say(failure.message, "red");
    }
    stop = new AbortController();
  }
  const send = (content: string): Promise<void> =>
    play(client.messages.send(threadId, { content, context: options.context }));

  try {
    if (conversing) screen.say(`Chatting with ${agent}. Ctrl-C cancels a run, and Ctrl-D leaves.`);
    if (options.thread !== undefined) await play(findUnfinishedTurn(session));
    if (words.length > 0) return await send(words.join(" "));
    for (;;) {
      if (conversing) process.stderr.write("\n");
      const line = await keyboard.read("> ", { signal: stop.signal });
      if (line === undefined) break;
      if (line.trim()) await send(line);
    }
    if (conversing) screen.say(wayBack);
    else if (stop.signal.aborted) throw new Failure("stopped", "Cancelled.");
  } finally {
    keyboard.close();
  }
}

function parseContext(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new InvalidArgumentError('It must be JSON, such as {"locale": "pt"}.');
  }
}

export function chatCommand(): Command {
  return callingApi(new Command("chat"), "key")
    .description("Talk to an agent, watch its subagents, and answer its approvals")
    .argument("[message...]", "send only this, and leave when the turn ends")
    .option("-a, --agent <name>", "the agent of the new thread (default: assistant)")
    .option("--user <id>", "the user of the new thread, whose memory it gets")
    .addOption(new Option("-t, --thread <id>", "go on in this thread").conflicts(["agent", "user"]))
    .option("--context <json>", "values for the agent's tools", parseContext)
    .addHelpText(
      "after",
      `
Answers to an approval:
  approve   edit {"new": "arguments"}   reject <reason>   respond <the tool's result>

From a pipe, each line is a message, or an answer if the agent asks. Standard output has the
main agent's words alone, and with --json every event on a line:
  echo approve | deephost chat -a trip-planner "Plan a weekend in Lisbon."`,
    )
    .action(chat);
}
