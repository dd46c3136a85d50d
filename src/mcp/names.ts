import { createHash } from "node:crypto";
import { checkToolName } from "../tools/names.ts";

/** What every provider accepts. Gemini wants a letter or an underscore first. */
const LEGAL = /^[A-Za-z_][\w-]{0,63}$/;

export interface ToolNames {
  /** The name that the model sees. */
  final: string;
  /** Every way in which a spec may refer to the tool, `<server>_<tool>` first. */
  aliases: string[];
}

/**
 * Names a server's tool `<server>_<tool>`, or, where that is illegal or may clash, a cleaned form with a hash.
 * The name follows from the spec alone, not from which servers are up or what else they list, so an approval given
 * for it never reaches another tool.
 */
export function nameTool(server: string, tool: string, servers: string[], taken: ReadonlySet<string>): ToolNames {
  const plain = `${server}_${tool}`;
  const cleaned = plain.replace(/[^\w-]/g, "_");
  const hash = createHash("sha256")
    .update(JSON.stringify([server, tool]))
    .digest("hex")
    .slice(0, 8);
  const hashed = `${cleaned.replace(/^(?=\d|extract-)/, "_").slice(0, 55)}_${hash}`;
  const underLongerPrefix = servers.some((other) => other.length > server.length && plain.startsWith(`${other}_`));
  const isFree = LEGAL.test(plain) && !underLongerPrefix && !taken.has(plain) && !checkToolName(plain);
  return { final: isFree ? plain : hashed, aliases: [plain, cleaned, hashed] };
}
