import { diceFor } from "../../chaos/dice.ts";
import { say, sdkFor } from "../protocols/langgraph/sdk.ts";
import { call, delegate, expect, forever, parallel, refuse, test, until } from "../support/index.ts";

const STEPS = 25;

test.for([5, 6])(
  "whatever rewrites a thread's history, the checkpoints that stay read as they did (seed %i)",
  async (seed, { newTenant, model, shop }) => {
    const tenant = await newTenant({ tools: [shop.tool("refund"), shop.tool("look")], interrupt_on: { refund: true } });
    const sdk = sdkFor(tenant);
    const dice = diceFor(seed);
    let thread = await tenant.newThread();
    let made = 0;
    const plan = () => call("write_todos", { todos: [{ content: `todo ${made++}`, status: "pending" }] });
    const turn = () =>
      model.script(
        ...dice.pick([
          ["Hi."],
          [plan(), call("look"), "Done."],
          [refuse(400)],
          [plan(), refuse(400)],
          [parallel(call("look"), call("refund")), dice.pick(["Done.", refuse(400)])],
          [delegate("general-purpose", model.script(call("refund"), "Refunded.")), "Done."],
        ]),
      );
    const history = () => sdk.threads.getHistory(thread.id, { limit: 100 });
    const someCheckpoint = async () => dice.pick(await history())?.checkpoint;
    const update = (message, checkpoint?) =>
      sdk.threads.updateState(thread.id, { values: { messages: [message] }, checkpoint });

    const moves = {
      send: () => thread.send(turn(), { multitask_strategy: dice.pick(["interrupt", "enqueue"]) }),
      rollBack: () => thread.send(turn(), { multitask_strategy: "rollback" }),
      async approve() {
        const open = await thread.interrupts();
        if (open.length > 0) await thread.approve(...open);
      },
      fork: async () => sdk.runs.create(thread.id, "main", say(turn(), { checkpoint: await someCheckpoint() })),
      regenerate: async () => sdk.runs.create(thread.id, "main", { input: null, checkpoint: await someCheckpoint() }),
      append: () => update({ type: "ai", content: `note ${made++}` }),
      branch: async () => update({ type: "ai", content: `note ${made++}` }, await someCheckpoint()),
      async remove() {
        const asked = (await thread.messages()).filter(({ type }) => type === "human");
        if (asked.length > 1) await update({ type: "remove", id: dice.pick(asked).id });
      },
      keepLatest: () => sdk.threads.prune([thread.id], { strategy: "keep_latest" }),
      async copy() {
        thread = tenant.thread((await sdk.threads.copy(thread.id)).thread_id);
      },
      async deleteRun() {
        const run = dice.pick(await thread.runs());
        if (run) await sdk.runs.delete(thread.id, run.run_id);
      },
      async cancel() {
        const script = model.script(plan(), (_, retries) => (retries ? "Done." : forever()));
        const run = await thread.send(script, { multitask_strategy: "interrupt" });
        await until("the model to hang", () => model.requestsFor(script).length === 2);
        await sdk.runs.cancel(thread.id, run.run_id, false, dice.pick(["rollback", "interrupt"]));
      },
    };

    const seen = new Map();
    const walk: string[] = [];
    await thread.ask(turn());
    while (walk.length < STEPS) {
      const move = dice.pick([...Object.keys(moves), "send", "rollBack", "approve"]);
      walk.push(move);
      // A move may be refused in the state that the thread is in.
      await moves[move]().catch((error) => expect([404, 409, 422], `${walk}: ${error}`).toContain(error.status));
      await until(`the thread to rest after ${walk}`, async () => (await thread.get()).status !== "busy");

      for (const { checkpoint, values, next } of await history()) {
        if (next.length > 0) continue;
        const state = [values.messages?.map(({ id }) => id), values.todos];
        expect(state, `${walk}`).toEqual(seen.get(checkpoint.checkpoint_id) ?? state);
        seen.set(checkpoint.checkpoint_id, state);
      }
      const failures = (await thread.runs()).flatMap(({ error }) => error ?? []);
      expect(
        failures.filter(({ code }) => !["model_rejected", "checkpoint_gone"].includes(code)),
        `${walk}`,
      ).toEqual([]);
    }
    expect(seen.size).toBeGreaterThan(3);
  },
);
