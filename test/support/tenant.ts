import { randomUUID } from "node:crypto";
import type { ApiClient } from "./api-client.ts";
import { call, type ScriptedModel } from "./scripted-model.ts";
import type { Shop } from "./shop.ts";

/** Every test tenant keeps this as the secret `MODEL_KEY`, and the scripted model receives it. */
export const MODEL_KEY = "sk-scripted-b81e5d20c7";

/** The spec of a declared subagent. */
export const subagent = (name: string, more = {}) => ({
  name,
  description: `Does the work of a ${name}.`,
  system_prompt: `Act as a ${name}.`,
  ...more,
});

export type TestTenant = Awaited<ReturnType<typeof createTenant>>;

/** A client for a new tenant, whose agent `main` is `spec` on the scripted model. `fields` go to the admin route. */
export async function createTenant(admin: ApiClient, model: ScriptedModel, shop: Shop, spec = {}, fields = {}) {
  const created = await admin.post("/admin/tenants", { name: `tenant-${randomUUID()}`, ...fields });
  const api = admin.withKey(created.api_key);
  const define = (next: object, name = "main") => api.put(`/agents/${name}`, { model: model.spec, ...next });
  await api.put("/secrets/MODEL_KEY", { value: MODEL_KEY });
  await define(spec);
  return {
    ...api,
    id: created.tenant_id as string,
    /** Replaces the spec of `main`, or of another agent. The model defaults to the scripted one. */
    define,
    /** A client with a new key that has these scopes. */
    withScopes: async (...scopes: string[]) => api.withKey((await api.post("/keys", { name: "test", scopes })).api_key),
    /** A client with an end user's token, by default for every agent. */
    asUser: async (user_id: string, more = {}) =>
      api.withKey((await api.post("/tokens", { user_id, agents: ["*"], ...more })).token),
    /** Gives `main` one gated shop tool, and leaves a new thread paused at it. Once answered, the model says "Done." */
    async pauseAt(tool: string, args = {}, gate: unknown = true) {
      await define({ tools: [shop.tool(tool)], interrupt_on: { [tool]: gate } });
      const thread = await api.newThread();
      const run = await thread.ask(model.script(call(tool, args), "Done."));
      if (run.status !== "interrupted") throw new Error(`The run did not pause: ${JSON.stringify(run)}`);
      return { thread, run, interrupt: run.interrupts[0] };
    },
  };
}
