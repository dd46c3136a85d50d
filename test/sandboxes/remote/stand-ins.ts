import { afterAll } from "vitest";
import { createFleet } from "./fleet.ts";
import { serveAgentCore, serveDaytona, serveRunloop } from "./http-stand-ins.ts";
import { serveModal } from "./modal-stand-in.ts";

const SERVERS = { daytona: serveDaytona, modal: serveModal, runloop: serveRunloop, agentcore: serveAgentCore };
export type Provider = keyof typeof SERVERS;
export const PROVIDERS = Object.keys(SERVERS) as Provider[];

/** Starts a stand-in that lasts for the file. A server needs its `env`, or Modal's SDK would go to Modal. */
export async function startStandIn(provider: Provider) {
  const fleet = createFleet();
  const { url, close } = await SERVERS[provider](fleet);
  afterAll(() => fleet.close().then(close));
  return {
    fleet,
    env: provider === "modal" ? { DEEPHOST_MODAL_URL: url } : {},
    boxesOf: (account: string) => fleet.boxes.filter((box) => box.account === account),
    /** A spec's `sandbox`. `key` names the account. */
    spec(key: string, more = {}) {
      const credentials = {
        daytona: { api_key: key },
        modal: { token_id: key, token_secret: "modal-secret" },
        runloop: { api_key: key },
        agentcore: { aws_access_key_id: key, aws_secret_access_key: "aws-secret" },
      }[provider];
      return { provider, credentials, ...(provider !== "modal" && { base_url: url }), ...more };
    },
  };
}
