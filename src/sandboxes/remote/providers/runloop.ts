import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { type ClientOptions, NotFoundError, PermissionDeniedError, Runloop, toFile } from "@runloop/api-client";
import type { Access, Account, Connection, Sandbox } from "../provider.ts";

const POLICY = "deephost-no-network";
const STARTING = /^(scheduled|queued|provisioning|initializing|resuming)$/;
/** The SDK adds others from RUNLOOP_CUSTOM_HEADERS. */
const SENT_HEADERS = new Set(["accept", "content-type", "user-agent", "x-request-id"]);

interface SdkRequest {
  method: string;
  headers: Record<string, string>;
  body?: string | Readable;
}

function unlessGone(error: unknown): undefined {
  if (!(error instanceof NotFoundError || error instanceof PermissionDeniedError)) throw error;
}

/** Runloop cuts a devbox off through a policy, which the account's devboxes share. */
async function getClosedPolicy({ networkPolicies }: Runloop): Promise<string> {
  const find = async (): Promise<Runloop.NetworkPolicyView | undefined> =>
    (await networkPolicies.list({ name: POLICY })).getPaginatedItems().find(({ name }) => name === POLICY);
  const policy =
    (await find()) ??
    // Names are unique, so this fails if another thread has just made it.
    (await networkPolicies
      .create({ name: POLICY, allow_all: false, allowed_hostnames: [] })
      .catch(async (error) => (await find()) ?? Promise.reject<never>(error)));
  if (Object.values(policy.egress).some((rule) => (Array.isArray(rule) ? rule.length > 0 : rule === true))) {
    throw new Error(`The network policy ${POLICY} allows some traffic. Empty it or delete it.`);
  }
  return policy.id;
}

export function runloop({ spec, url }: Access<"runloop">, { fetch, closed }: Connection): Account {
  async function send(target: string, { method, headers, body }: SdkRequest): Promise<Response> {
    const sent = new Headers(Object.entries(headers).filter(([name]) => SENT_HEADERS.has(name)));
    sent.set("authorization", `Bearer ${spec.credentials.api_key}`);
    return fetch(target, { method, headers: sent, body: body instanceof Readable ? await buffer(body) : body });
  }
  // With DEBUG=true the SDK prints its requests, so it never gets the key.
  const client = new Runloop({
    baseURL: url,
    bearerToken: "none",
    fetch: send as unknown as ClientOptions["fetch"],
    maxRetries: 2,
  });
  const { devboxes } = client;
  const findStatus = (id: string): Promise<string | undefined> =>
    devboxes.retrieve(id).then(({ status }) => status, unlessGone);

  const devbox = (id: string): Sandbox => ({
    async exec(command) {
      const { exit_status, stderr } = await devboxes.executeAndAwaitCompletion(id, { command }, { signal: closed });
      return { exitCode: exit_status ?? undefined, output: stderr ?? "" };
    },
    async upload(path, content) {
      // The SDK would try again with a body that it has used up.
      await devboxes.uploadFile(id, { path, file: await toFile(content, path) }, { maxRetries: 0 });
    },
    download: async (path) => Buffer.from(await (await devboxes.downloadFile(id, { path })).arrayBuffer()),
  });

  return {
    async create(idleSeconds) {
      const created = await devboxes.create({
        blueprint_name: spec.blueprint,
        metadata: { "created-by": "deephost" },
        launch_parameters: {
          network_policy_id: spec.network ? undefined : await getClosedPolicy(client),
          lifecycle: { after_idle: { idle_time_seconds: idleSeconds, on_idle: "shutdown" } },
        },
      });
      return created.id;
    },
    async attach(id) {
      let status = await findStatus(id);
      if (STARTING.test(status ?? "")) ({ status } = await devboxes.awaitRunning(id, { signal: closed }));
      return status === "running" ? devbox(id) : undefined;
    },
    async stop(id) {
      const status = await findStatus(id);
      if (status && status !== "shutdown" && status !== "failure") await devboxes.shutdown(id);
    },
  };
}
