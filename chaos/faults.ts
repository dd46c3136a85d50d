import { setTimeout as sleep } from "node:timers/promises";
import type { TestProcess } from "../test/support/servers.ts";
import { until } from "../test/support/waiting.ts";
import { diceFor } from "./dice.ts";

export interface Target {
  /** A replica with a tool call under way. */
  victim: TestProcess;
  postgres: { crash(): Promise<void> };
  /** Called once the fault has struck. */
  struck(): void;
}

/** Past the lease, and the queue's look at it. */
const STOPPED_MS = 15_000;

/** Each returns when its victim is back. */
export const FAULTS = {
  async kill({ victim, struck }: Target): Promise<void> {
    await victim.kill();
    struck();
    await victim.restart();
  },
  async stop({ victim, struck }: Target): Promise<void> {
    victim.signal("SIGSTOP");
    struck();
    await sleep(STOPPED_MS);
    victim.signal("SIGCONT");
  },
  async drain({ victim, struck }: Target): Promise<void> {
    const exit = victim.stop();
    const isReady = (): Promise<boolean> => victim.admin.get("/ready").then(Boolean, () => false);
    await until("the drain to begin", async () => !(await isReady()));
    struck();
    if ((await exit) !== 0) throw new Error(`A drained replica ended with ${await exit}.`);
    await victim.restart();
  },
  async crash({ postgres, struck }: Target): Promise<void> {
    await postgres.crash();
    struck();
  },
};

export type Fault = keyof typeof FAULTS;

/** Every four faults have one of each kind, in a seeded order. */
export function planFaults(seed: number, count: number): Fault[] {
  const dice = diceFor(seed, "faults");
  const left: Fault[] = [];
  return Array.from({ length: count }, () => {
    if (left.length === 0) left.push(...(Object.keys(FAULTS) as Fault[]));
    return left.splice(dice.below(left.length), 1)[0] as Fault;
  });
}

/** The replica that most recently began a run of the thread. */
export function findWorkerOf(threadId: string, replicas: TestProcess[]): TestProcess {
  const start = new RegExp(`"time":(\\d+)[^\\n]*"thread_id":"${threadId}"[^\\n]*"run started"`, "g");
  const times = replicas.map((replica) => Number([...replica.log().matchAll(start)].at(-1)?.[1] ?? 0));
  if (Math.max(...times) === 0) throw new Error(`No replica has logged a run of thread ${threadId}.`);
  return replicas[times.indexOf(Math.max(...times))] as TestProcess;
}
