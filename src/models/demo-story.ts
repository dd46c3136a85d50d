import { posix } from "node:path";
import { type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";

/** One reply of the demo model. Without a call, it ends the turn. */
export interface Line {
  text: string;
  call?: { name: string; args: Record<string, string> };
}

const FILE = "/trip/hotels.md";
const DISCLAIMER = "I am the demo model, a fixed script and no LLM. Whatever you ask, I plan a weekend in Lisbon.";
const SEARCH = "Find three hotels in Lisbon for a weekend, with the price of a night.";
const FINDINGS = `Three hotels, made up for this demo:

- Tram Stop Inn, Alfama: 85 euros a night
- Blue Tile House, Chiado: 120 euros a night
- River Light Hotel, Belem: 160 euros a night`;

function quote(message: ToolMessage): string {
  return JSON.stringify(message.text.replace(/\s+/g, " ").trim().slice(0, 300));
}

/** Where the file tool says that it wrote. A reviewer may have changed the path, refused, or answered in its place. */
function findWrittenPath(write: ToolMessage | undefined): string | undefined {
  return write?.status === "error" ? undefined : write?.text.match(/^Wrote \d+ bytes to (.+)$/m)?.[1];
}

function describeWrite(write: ToolMessage | undefined): string {
  if (!write) return "I have no tool to write files, so I saved nothing.";
  const path = findWrittenPath(write);
  if (!path) return `I did not save ${FILE}. The answer to my call was ${quote(write)}.`;
  return write.text.includes("A reviewer changed")
    ? `I saved ${path}, as you edited it.`
    : `I saved the hotels in ${path}.`;
}

/** The next step of the story: delegate a search, save its result, list the folder, and say what really happened. */
export function nextLine(messages: BaseMessage[], offered: ReadonlySet<string>): Line {
  const asked = messages.findLastIndex((message) => HumanMessage.isInstance(message));
  if (messages[asked]?.text === SEARCH) return { text: FINDINGS };
  if (offered.size === 0) return { text: DISCLAIMER };

  const results = messages.slice(asked + 1).filter((message) => ToolMessage.isInstance(message));
  const [search, write, listing] = ["task", "write_file", "ls"].map((name) => results.find((r) => r.name === name));
  const say = (text: string, call?: Line["call"]): Line => ({
    text: results.length === 0 ? `${DISCLAIMER} ${text}` : text,
    call,
  });

  if (!search && offered.has("task")) {
    const args = { subagent_type: "general-purpose", description: SEARCH };
    return say("First a subagent looks for hotels.", { name: "task", args });
  }
  if (search?.status === "error") return say(`The search did not finish, so I saved nothing: ${quote(search)}.`);
  if (!write && offered.has("write_file")) {
    const args = { file_path: FILE, content: `# Hotels in Lisbon\n\n${search?.text ?? FINDINGS}\n` };
    return say(`Now I save the list as ${FILE}.`, { name: "write_file", args });
  }
  const folder = posix.dirname(findWrittenPath(write) ?? FILE);
  if (!listing && offered.has("ls")) return say(`Let me look at ${folder}.`, { name: "ls", args: { path: folder } });
  return say(listing ? `${describeWrite(write)} Listing ${folder} gave ${quote(listing)}.` : describeWrite(write));
}
