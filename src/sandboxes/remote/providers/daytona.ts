import { setTimeout as sleep } from "node:timers/promises";
import { Configuration, SandboxApi } from "@daytonaio/api-client";
import { FileSystemApi, ProcessApi } from "@daytonaio/toolbox-api-client";
import type { Access, Account, Connection, Sandbox } from "../provider.ts";

// These are the generated clients under @daytonaio/sdk. That wrapper loads `.env` files into the process, sends trace
// headers, and offers no way to put it behind the outbound guard.

const STARTING = /^(creating|restoring|starting|pending_build|building_snapshot|pulling_snapshot|resizing|unknown)$/;
const ENDED = /^destroy(ing|ed)$/;

interface AxiosRequest {
  url: string;
  method: string;
  data?: string | FormData;
  responseType?: string;
}

class Gone extends Error {}

function unlessGone(error: unknown): undefined {
  if (!(error instanceof Gone)) throw error;
}

export function daytona({ spec, url }: Access<"daytona">, { fetch, closed }: Connection): Account {
  async function adapter({ url, method, data, responseType }: AxiosRequest): Promise<object> {
    const headers = new Headers({ authorization: `Bearer ${spec.credentials.api_key}` });
    if (typeof data === "string") headers.set("content-type", "application/json");
    const reply = await fetch(url, { method: method.toUpperCase(), headers, body: data });
    const body = Buffer.from(await reply.arrayBuffer());
    // Another organization's sandbox is forbidden, which for these credentials is the same as gone.
    if (!reply.ok) throw new ([403, 404].includes(reply.status) ? Gone : Error)(`${reply.status} ${body}`);
    return { status: reply.status, headers: {}, data: responseType === "arraybuffer" ? body : body.toString() };
  }
  const at = (basePath: string): Configuration => new Configuration({ basePath, baseOptions: { adapter } });
  const api = new SandboxApi(at(url));
  const findState = (id: string): Promise<string | undefined> =>
    api.getSandbox(id).then(({ data }) => data.state, unlessGone);

  function toolbox(basePath: string): Sandbox {
    const [processes, files] = [new ProcessApi(at(basePath)), new FileSystemApi(at(basePath))];
    return {
      async exec(command, timeout) {
        const { data } = await processes.executeCommand({ command, timeout });
        // Older daemons call it `code`.
        return { exitCode: data.exitCode ?? Reflect.get(data, "code"), output: data.result };
      },
      async upload(name, content) {
        await files.uploadFile(name, new File([content], name));
      },
      download: async (name) => (await files.downloadFile(name, { responseType: "arraybuffer" })).data as never,
    };
  }

  return {
    async create(idleSeconds) {
      const { data } = await api.createSandbox({
        snapshot: spec.snapshot,
        target: spec.region,
        labels: { "created-by": "deephost" },
        networkBlockAll: !spec.network,
        autoStopInterval: Math.ceil(idleSeconds / 60),
        autoDeleteInterval: 0,
      });
      return data.id;
    },
    async attach(id) {
      let state = await findState(id);
      while (STARTING.test(state ?? "")) {
        await sleep(250, undefined, { signal: closed });
        state = await findState(id);
      }
      if (state !== "started") return undefined;
      const { data } = await api.getToolboxProxyUrl(id);
      return toolbox(`${data.url.replace(/\/$/, "")}/${encodeURIComponent(id)}`);
    },
    async stop(id) {
      const state = await findState(id);
      if (state && !ENDED.test(state)) await api.deleteSandbox(id);
    },
  };
}
