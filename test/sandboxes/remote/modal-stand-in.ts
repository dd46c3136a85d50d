import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer, ServerError, Status } from "nice-grpc";
import { signal } from "../../support/waiting.ts";
import type { Fleet } from "./fleet.ts";

let definitions: any;

/** The SDK bundles Modal's protocol without exporting it, so the bundle is evaluated with one more line. */
function loadDefinitions() {
  const file = createRequire(import.meta.url).resolve("modal");
  const source = `${readFileSync(file, "utf8")}\nreturn [ModalClientDefinition, TaskCommandRouterDefinition];`;
  definitions ??= new Function("require", "module", "exports", source)(createRequire(file), {}, {});
  return definitions;
}

const TOKEN = `x.${btoa(JSON.stringify({ exp: 2 ** 32 }))}.x`;
const SUCCESS = { status: 1 };
const TERMINATED = { status: 3 };
const BLOCKED = 2;
const STDOUT = 0;

/** Modal's control plane and a sandbox's command router, on one port. */
export async function serveModal(fleet: Fleet) {
  const server = createServer();
  const executions = new Map<string, any>();
  let port = 0;

  function accountOf({ metadata }: any): string {
    fleet.seen.push(JSON.stringify([...metadata]));
    const account = metadata.get("x-modal-token-id");
    if (!fleet.admits(account)) throw new ServerError(Status.UNAUTHENTICATED, `The key ${account} is not valid.`);
    return account;
  }
  function boxOf({ sandboxId }: any, context: any) {
    const box = fleet.find(accountOf(context), sandboxId);
    if (!box) throw new ServerError(Status.NOT_FOUND, "No such sandbox.");
    return box;
  }
  const control = {
    authTokenGet: async (_: any, context: any) => accountOf(context) && { token: TOKEN },
    async appGetOrCreate({ environmentName }: any) {
      fleet.seen.push(environmentName);
      return { appId: "ap-1" };
    },
    environmentGetOrCreate: async () => ({ metadata: { name: "main", settings: { imageBuilderVersion: "2025.06" } } }),
    imageGetOrCreate: async () => ({ imageId: "im-1", result: SUCCESS }),
    async sandboxCreateV2({ definition }: any, context: any) {
      const network = definition.networkAccess.networkAccessType !== BLOCKED;
      const box = await fleet.create({ account: accountOf(context), network, idleSeconds: definition.idleTimeoutSecs });
      return { sandboxId: box.id };
    },
    sandboxWaitV2: async (request: any, context: any) =>
      boxOf(request, context).running ? {} : { result: TERMINATED },
    sandboxTerminateV2: (request: any, context: any) =>
      boxOf(request, context)
        .stop()
        .then(() => ({})),
    sandboxGetTaskIdV2: async (request: any, context: any) => ({ taskId: boxOf(request, context).id }),
    sandboxGetCommandRouterAccess: async () => ({ url: `https://127.0.0.1:${port}`, jwt: TOKEN }),
  };
  const router = {
    async taskExecStart({ taskId, execId, commandArgs }: any) {
      const box = fleet.boxes.find(({ id, running }) => id === taskId && running);
      if (!box) throw new ServerError(Status.NOT_FOUND, "No such task.");
      const line = commandArgs.map((word: string) => `'${word.replaceAll("'", `'\\''`)}'`).join(" ");
      // A command starts when its result is first asked for, with the input that it has been given by then.
      const [input, asked] = [[] as Uint8Array[], signal()];
      const ending = asked.then(() => box.exec(line, Buffer.concat(input)));
      const result = () => {
        asked.fire();
        return ending.catch(() => Promise.reject(new ServerError(Status.NOT_FOUND, "No such task.")));
      };
      executions.set(execId, { input, result });
      return {};
    },
    async taskExecStdinWrite({ execId, data }: any) {
      executions.get(execId).input.push(data);
      return {};
    },
    taskExecWait: async ({ execId }: any) => ({ code: (await executions.get(execId).result()).code }),
    async *taskExecStdioRead({ execId, fileDescriptor }: any) {
      const data = (await executions.get(execId).result())[fileDescriptor === STDOUT ? "stdout" : "stderr"];
      for (let at = 0; at < data.length; at += 2 ** 20) yield { data: data.subarray(at, at + 2 ** 20) };
    },
  };

  for (const [index, handlers] of [control, router].entries()) {
    const definition = loadDefinitions()[index];
    const methods = Object.fromEntries(Object.keys(handlers).map((name) => [name, definition.methods[name]]));
    server.add({ ...definition, methods }, handlers as never);
  }
  port = await server.listen("127.0.0.1:0");
  return { url: `http://127.0.0.1:${port}`, close: async () => server.forceShutdown() };
}
