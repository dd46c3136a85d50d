import { request as post } from "node:http";
import { json } from "node:stream/consumers";
import { serveLoopback } from "../support/loopback.ts";

/** One request to the real server, and what it has answered so far. */
export interface Exchange {
  /** As deephost sent it. */
  body: any;
  status?: number;
  reply: string;
  /** Whether deephost hung up before the reply was whole. */
  isCut: boolean;
}

/** Fields that replace those of a request. */
type Constraint = (body: any) => object;

/** The model must call this tool, with arguments of its own. Showing it no other also keeps the prompt short. */
export const mustCall =
  (name: string): Constraint =>
  ({ tools }) => ({ tools: tools.filter((tool: any) => tool.function.name === name), tool_choice: "required" });

export const mustAnswer: Constraint = () => ({ tools: undefined, tool_choice: undefined });

/** The model sees every tool, and calls none. */
export const mustAnswerBesideTools: Constraint = () => ({ tool_choice: "none" });

const chunksOf = ({ reply }: Exchange): any[] =>
  [...reply.matchAll(/^data: (\{.*\})$/gm)].map(([, chunk]) => JSON.parse(chunk));

const deltasOf = (exchange: Exchange): any[] => chunksOf(exchange).map(({ choices }) => choices[0]?.delta ?? {});

export const textIn = (exchange: Exchange): string =>
  deltasOf(exchange)
    .map(({ content }) => content ?? "")
    .join("");

/** The arguments of the reply's first call. */
export function argumentsIn(exchange: Exchange): any {
  const pieces = deltasOf(exchange).flatMap(({ tool_calls }) => tool_calls ?? []);
  return JSON.parse(pieces.map((piece) => (piece.index === 0 && piece.function.arguments) || "").join(""));
}

export const usageIn = (exchange: Exchange): any => chunksOf(exchange).findLast(({ usage }) => usage)?.usage;

/**
 * Stands between deephost and the real server, and records what passes. A small model is erratic about which step to
 * take, so a request may be constrained. Replies pass unchanged.
 */
export async function startRelay(target: string) {
  const exchanges: Exchange[] = [];
  let constraints: Constraint[] = [];

  const { url, close } = await serveLoopback(async (request, response) => {
    const exchange: Exchange = { body: await json(request), reply: "", isCut: false };
    exchanges.push(exchange);
    // A request for a summary has no tools, and takes no step.
    const constraint = exchange.body.tools && (constraints.length > 1 ? constraints.shift() : constraints[0]);
    const onward = post(`${target}${request.url}`, { method: "POST" }, (reply) => {
      exchange.status = reply.statusCode;
      response.writeHead(reply.statusCode as number, { "content-type": reply.headers["content-type"] });
      reply.setEncoding("utf8").on("data", (text) => (exchange.reply += text));
      reply.on("error", () => response.destroy()).pipe(response);
    });
    onward.on("error", () => response.destroy());
    onward.end(JSON.stringify({ ...exchange.body, ...constraint?.(exchange.body) }));
    response.on("close", () => {
      exchange.isCut = !response.writableFinished;
      onward.destroy();
    });
  });

  return {
    url: `${url}/v1`,
    exchanges,
    /** One constraint for each of the next requests. The last one stays. */
    constrain: (...next: Constraint[]) => (constraints = next),
    close,
  };
}
