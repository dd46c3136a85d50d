// A quiet tenant's turns beside each load of a noisy one. LOAD=<text> picks the loads whose names hold it.
import { setTimeout as sleep } from "node:timers/promises";
import { CHAT, type Figures, runTurns } from "./compared.ts";
import { percentile } from "./conversation.ts";
import { type Burst, LOADS } from "./noisy-loads.ts";
import type { Lab, Stack } from "./stacks.ts";

const TURN_EVERY_MS = 200;
const LOAD_MS = 15_000;

/** Starts a turn and a probe at a fixed rate, however long the last took, until `burst` has been repeated for LOAD_MS. */
async function beside({ api }: Stack, burst: Burst) {
  const over = AbortSignal.timeout(LOAD_MS);
  const [statuses, turns, probes]: [number[], Promise<number>[], Promise<number>[]] = [[], [], []];
  const start = performance.now();
  let isLoaded = true;
  async function turn(): Promise<number> {
    const thread = await api.newThread();
    const sent = performance.now();
    const { status } = await thread.ask(JSON.stringify({ words: 5 }));
    return status === "success" ? performance.now() - sent : Number.NaN;
  }
  async function load(): Promise<void> {
    // The pause keeps a load that is refused at once within the limit on requests.
    while (!over.aborted) statuses.push(...(await Promise.all([burst(over), sleep(250)]))[0]);
  }
  const loading = load().finally(() => (isLoaded = false));
  while (isLoaded) {
    turns.push(turn().catch(() => Number.NaN));
    probes.push(fetch(`${api.url}/ready`).then(async (reply) => ((await reply.text()) ? reply.status : 0)));
    await sleep(TURN_EVERY_MS);
  }
  await loading;
  const times = await Promise.all(turns);
  const served = times.filter((ms) => !Number.isNaN(ms));
  const unready = (await Promise.all(probes)).filter((status) => status !== 200).length;
  const seconds = (performance.now() - start) / 1000;
  return { p95: percentile(served, 0.95), failed: times.length - served.length, unready, statuses, seconds };
}

export async function neighbour(stack: Stack, lab: Lab): Promise<Figures> {
  await runTurns(stack, CHAT);
  const calm = await beside(stack, async () => []);
  const figures: Figures = { "calm turn p95, ms": calm.p95 };
  let [failed, unready, takeovers] = [0, 0, 0];
  for (const [name, prepare] of Object.entries(LOADS)) {
    if (!name.includes(process.env.LOAD ?? "")) continue;
    const tenant = await stack.admin.post("/admin/tenants", { name: "noisy" });
    const noisy = stack.api.withKey(tenant.api_key);
    await noisy.put("/agents/main", { model: stack.model });
    const loaded = await beside(stack, await prepare(noisy, stack, lab));
    const counts = [...new Set(loaded.statuses)].map(
      (one) => `${loaded.statuses.filter((s) => s === one).length} × ${one}`,
    );
    console.log(`${name}: ${counts.join(", ")} in ${Math.round(loaded.seconds)} s; p95 ${Math.round(loaded.p95)} ms`);
    figures[`${name}: p95 against calm`] = loaded.p95 / calm.p95;
    failed += loaded.failed;
    unready += loaded.unready;
    takeovers += Number((await stack.sql("select count(*) from runs where crashes > 0"))[0].count);
    await stack.admin.delete(`/admin/tenants/${tenant.tenant_id}`);
  }
  return { ...figures, "quiet turns refused or failed": failed, "/ready not 200": unready, takeovers };
}
