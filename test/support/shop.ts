import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { sendJson, serveLoopback } from "./loopback.ts";

export interface ShopCall {
  /** The tool's name, or the route's path. */
  name: string;
  method: string;
  headers: IncomingHttpHeaders;
  text: string;
  /** The body, if it is JSON. */
  args: any;
  /** How many calls to this name came before. */
  index: number;
  /** Becomes true when the caller hangs up before the answer. */
  aborted: boolean;
}

type RouteHandler = (call: ShopCall, response: ServerResponse, request: IncomingMessage) => unknown;

export type Shop = Awaited<ReturnType<typeof startShop>>;

/** An outside service on loopback that records every call. */
export async function startShop() {
  const routes = new Map<string, { name: string; handle: RouteHandler }>();
  const calls: ShopCall[] = [];
  const callsTo = (name: string) => calls.filter((call) => call.name === name);

  const { url, close } = await serveLoopback(async (request, response) => {
    const route = routes.get(new URL(request.url ?? "", url).pathname);
    if (!route) return sendJson(response, 404, { error: "The shop has no such route." });
    const { method = "", headers } = request;
    const text = await readText(request);
    const args = text && headers["content-type"]?.includes("json") ? JSON.parse(text) : undefined;
    const call = { name: route.name, method, headers, text, args, index: callsTo(route.name).length, aborted: false };
    calls.push(call);
    response.on("close", () => {
      call.aborted = !response.writableEnded;
    });
    await route.handle(call, response, request);
  });

  return {
    url,
    calls,
    callsTo,
    /**
     * Serves a tool that takes `{ item?: string }`, and gives its entry for an agent's `tools`. The handler returns
     * text, bytes or JSON, and one that throws answers 500. `more` overrides the entry; `more.headers` go in `http`.
     */
    tool(name: string, handler: (args: any, call: ShopCall) => unknown = () => `${name} succeeded`, more: any = {}) {
      const { headers, ...entry } = more;
      const handle: RouteHandler = async (call, response) => {
        const result = (await handler(call.args, call)) ?? "";
        if (result instanceof Uint8Array) response.setHeader("content-type", "application/octet-stream").end(result);
        else if (typeof result === "string")
          response.setHeader("content-type", "text/plain; charset=utf-8").end(result);
        else sendJson(response, 200, result);
      };
      routes.set(`/tool/${name}`, { name, handle });
      return {
        name,
        description: `The shop's ${name} tool.`,
        input_schema: { type: "object", properties: { item: { type: "string" } } },
        http: { url: `${url}/tool/${name}`, headers },
        ...entry,
      };
    },
    /** Serves a path for every method, and gives its URL. The handler writes the response. */
    route(path: string, handle: RouteHandler = (_call, response) => response.end()): string {
      routes.set(path, { name: path, handle });
      return url + path;
    },
    close,
  };
}
