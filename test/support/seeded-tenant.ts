import { randomUUID } from "node:crypto";
import { call, type ScriptedModel } from "./scripted-model.ts";
import type { Shop } from "./shop.ts";
import type { TestTenant } from "./tenant.ts";
import { forever, until } from "./waiting.ts";

export const ALICE = "alice@example.com";

/**
 * Gives a tenant rows in every table, so a new table needs its line here. `mark` appears in all that was written.
 * Alice's `thread` is paused at a refund. With `busy`, a second thread of hers is inside a tool that never answers.
 */
export async function seed(tenant: TestTenant, model: ScriptedModel, shop: Shop, { busy = false } = {}) {
  const mark = `mark-${randomUUID()}`;
  const stall = `stall_${mark.slice(-8)}`;
  const tools = [shop.tool("refund"), shop.tool(stall, forever)];
  await tenant.define({ system_prompt: mark, tools, interrupt_on: { refund: true } });
  await tenant.put("/secrets/main", { value: `secret-${randomUUID()}` });
  await tenant.put("/store/items", { namespace: ["notes"], key: "note", value: { mark } });
  await tenant.put(`/files/memories/note.txt?user_id=${ALICE}`, Buffer.from(mark));
  await tenant.post(`/users/${ALICE}/revoke`);
  const { key_id } = await tenant.post("/keys", { name: mark, scopes: ["read"] });

  const created = await tenant.post(
    "/threads",
    { agent: "main", user_id: ALICE, metadata: { mark } },
    { "idempotency-key": "first" },
  );
  const thread = tenant.thread(created.thread_id);
  await thread.writeFile("/memo.txt", mark);
  const script = model.script(call("refund", { item: mark }), "Refunded.");
  const run = await thread.ask(`${script} ${mark}`, { context: { customer: "c-1" } });
  if (run.status !== "interrupted") throw new Error(`The run did not pause: ${JSON.stringify(run)}`);

  if (busy) {
    await (await tenant.newThread({ user_id: ALICE })).send(model.script(call(stall)));
    await until("the stalling tool to be called", () => shop.callsTo(stall).length);
  }
  return { mark, thread, run, interrupt: run.interrupts[0], keyId: key_id as string, stall };
}

/** The lines of a tenant's archive that hold rows, in an order that does not depend on storage. */
export async function exportedRows(admin: { get(path: string): Promise<string> }, tenantId: string): Promise<string[]> {
  return (await admin.get(`/admin/tenants/${tenantId}/export`)).trimEnd().split("\n").slice(1, -1).sort();
}
