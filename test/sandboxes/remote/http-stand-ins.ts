import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { serveLoopback } from "../../support/loopback.ts";
import type { Fleet } from "./fleet.ts";

// The routes and shapes follow each SDK's generated source.

interface Call {
  /** The method and the path. */
  route: string;
  url: URL;
  request: Request;
  account: string;
}

const refusal = (status: number, message: string, type = "") =>
  Response.json({ message }, { status, headers: { "x-amzn-errortype": type } });

function serve(fleet: Fleet, key: RegExp, answer: (call: Call) => Promise<Response | object>) {
  return serveLoopback(async (incoming, outgoing) => {
    const { method, headers } = incoming as any;
    const url = new URL(`http://${headers.host}${incoming.url}`);
    const request = new Request(url, { method, headers, body: method === "GET" ? null : await buffer(incoming) });
    const account = key.exec(headers.authorization)?.[1] ?? "";
    fleet.seen.push(JSON.stringify(headers));
    const given = fleet.admits(account)
      ? await answer({ route: `${method} ${url.pathname}`, url, request, account })
      : refusal(401, `The key ${account} is not valid.`, "UnrecognizedClientException");
    const reply = given instanceof Response ? given : Response.json(given);
    outgoing.writeHead(reply.status, Object.fromEntries(reply.headers)).end(Buffer.from(await reply.arrayBuffer()));
  });
}

const bytesOf = async (file: any) => Buffer.from(await file.arrayBuffer());

export const serveDaytona = (fleet: Fleet) =>
  serve(fleet, /^Bearer (.*)/, async ({ route, url, request, account }) => {
    if (route === "POST /sandbox") {
      const { networkBlockAll, autoStopInterval }: any = await request.json();
      const { id } = await fleet.create({ account, network: !networkBlockAll, idleSeconds: autoStopInterval * 60 });
      return { id, state: "creating" };
    }
    const box = fleet.find(account, url.pathname.split("/")[2]);
    if (!box?.running) return refusal(404, "Sandbox not found");
    const path = url.searchParams.get("path") ?? "";
    switch (route.replace(box.id, ":id")) {
      case "GET /sandbox/:id":
        return { id: box.id, state: box.looks++ ? "started" : "starting" };
      case "DELETE /sandbox/:id":
        return box.stop().then(() => ({ id: box.id, state: "destroying" }));
      case "GET /sandbox/:id/toolbox-proxy-url":
        return { url: `${url.origin}/toolbox` };
      case "POST /toolbox/:id/process/execute": {
        // The daemon uses no shell. It splits the line at spaces outside quotes.
        const words = ((await request.json()) as any).command.match(/"[^"]*"|\S+/g) as string[];
        const quoted = words.map((word) => `'${word.replace(/^"|"$/g, "").replaceAll("'", `'\\''`)}'`);
        const { code, stdout } = await box.exec(`${quoted.join(" ")} 2>&1`);
        return { exitCode: code, result: String(stdout) };
      }
      case "POST /toolbox/:id/files/upload":
        await box.write(path, await bytesOf((await request.formData()).get("file")));
        return new Response();
      case "GET /toolbox/:id/files/download":
        return new Response(await box.read(path));
      default:
        return refusal(400, `Cannot ${route}`);
    }
  });

export function serveRunloop(fleet: Fleet) {
  const policies: any[] = [];
  const executions: Promise<object>[] = [];
  return serve(fleet, /^Bearer (.*)/, async ({ route, url, request, account }) => {
    const body: any = request.headers.get("content-type")?.includes("json") && (await request.json().catch(() => ({})));
    if (route === "GET /v1/network-policies") return { network_policies: policies, has_more: false };
    if (route === "POST /v1/network-policies") {
      const { name, allow_all = false, allowed_hostnames = [] } = body;
      if (policies.some((policy) => policy.name === name)) return refusal(400, "The name is taken.");
      policies.push({ id: `np_${policies.length}`, name, egress: { allow_all, allowed_hostnames, allowed_cidrs: [] } });
      return policies.at(-1);
    }
    if (route === "POST /v1/devboxes") {
      const { network_policy_id, lifecycle } = body.launch_parameters;
      const network = policies.find(({ id }) => id === network_policy_id)?.egress.allow_all ?? true;
      const { id } = await fleet.create({ account, network, idleSeconds: lifecycle.after_idle.idle_time_seconds });
      return { id, status: "provisioning" };
    }
    const box = fleet.find(account, url.pathname.split("/")[3]);
    if (!box) return refusal(404, "Devbox not found");
    const view = () => ({ id: box.id, status: box.running ? (box.looks++ ? "running" : "provisioning") : "shutdown" });
    const action = route.replace(`/v1/devboxes/${box.id}`, "");
    if (action === "GET " || action === "POST /wait_for_status") return view();
    if (!box.running) return refusal(400, "The devbox is not running.");
    if (action === "POST /shutdown") return box.stop().then(view);
    if (action === "POST /download_file") return new Response(await box.read(body.path));
    if (action === "POST /upload_file") {
      const form = await request.formData();
      await box.write(String(form.get("path")), await bytesOf(form.get("file")));
      return {};
    }
    if (action === "POST /execute") {
      const ending = box.exec(body.command).then(
        ({ code, stderr }) => ({ status: "completed", exit_status: code, stderr: String(stderr) }),
        () => refusal(400, "The devbox is not running."),
      );
      return { execution_id: String(executions.push(ending) - 1), status: "running" };
    }
    const [, execution] = /^POST \/executions\/(\d+)\/wait_for_status$/.exec(action) ?? [];
    return executions[Number(execution)] ?? refusal(400, `Cannot ${route}`);
  });
}

/** One `result` message of an AWS event stream. */
function resultEvent(result: object) {
  const number = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const checked = (...parts: Buffer[]) => Buffer.concat([...parts, number(crc32(Buffer.concat(parts)))]);
  const fields = { ":message-type": "event", ":event-type": "result", ":content-type": "application/json" };
  const char = String.fromCharCode;
  const headers = Buffer.from(
    Object.entries(fields)
      .map(([name, value]) => char(name.length) + name + char(7, 0, value.length) + value)
      .join(""),
  );
  const payload = Buffer.from(JSON.stringify(result));
  const prelude = checked(number(16 + headers.length + payload.length), number(headers.length));
  return new Response(checked(prelude, headers, payload), {
    headers: { "content-type": "application/vnd.amazon.eventstream" },
  });
}

export const serveAgentCore = (fleet: Fleet) =>
  serve(fleet, /^AWS4-HMAC-SHA256 Credential=([^/]*)\/\d+\/[\w-]+\/bedrock-agentcore\//, async (call) => {
    const { url, request, account } = call;
    const [, method, interpreter, action] = /^(\w+) \/code-interpreters\/([^/]+)\/(.*)/.exec(call.route) ?? [];
    const route = `${method} ${action}`;
    if (route === "PUT sessions/start") {
      return { sessionId: (await fleet.create({ account, network: interpreter !== "aws.codeinterpreter.v1" })).id };
    }
    const id = url.searchParams.get("sessionId") ?? request.headers.get("x-amzn-code-interpreter-session-id");
    const box = fleet.find(account, id);
    if (!box) return refusal(404, "No such session.", "ResourceNotFoundException");
    if (route === "GET sessions/get") return { sessionId: id, status: box.running ? "READY" : "TERMINATED" };
    if (!box.running) return refusal(400, "The session is not active.", "ValidationException");
    if (route === "PUT sessions/stop") return box.stop().then(() => ({ sessionId: id }));
    const { name, arguments: args }: any = await request.json();
    if (name === "writeFiles") {
      for (const { path, blob } of args.content) await box.write(path, Buffer.from(blob, "base64"));
      return resultEvent({ content: [{ type: "text", text: "Written." }], isError: false });
    }
    if (name === "readFiles") {
      const resource = { type: "blob", blob: (await box.read(args.paths[0])).toString("base64") };
      return resultEvent({ content: [{ type: "resource", resource }], isError: false });
    }
    const { code, stdout, stderr } = await box.exec(args.command);
    return resultEvent({
      content: [{ type: "text", text: `${stdout}${stderr}` }],
      structuredContent: { stdout: String(stdout), stderr: String(stderr), exitCode: code },
      isError: code !== 0,
    });
  });
