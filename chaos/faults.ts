import pg from "pg";
import type { TestProcess } from "../test/support/servers.ts";
import { until } from "../test/support/waiting.ts";
import { PATIENCE_MS } from "./client.ts";
import { diceFor } from "./dice.ts";

export interface Target {
  /** A replica with a tool call under way. */
  victim: TestProcess;
  /** Whether another replica has ended the run that made the call. */
  isTakenOver(): boolean;
  postgres: { url: string; crash(): Promise<void> };
  /** Called once the fault has struck. */
  struck(): void;
}

/** Each answer proves a turn of the woken replica's event loop. These are plenty for it to take in its tool's reply. */
const WAKING_REQUESTS = 100;

/**
 * Wakes a stopped replica so that it writes before it can learn that it has lost its runs. Its heartbeat would often
 * tell it first, and the fence would go untested. Both need the table `threads`, so that is locked meanwhile.
 */
async function wakeUninformed(victim: TestProcess, databaseUrl: string): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query("begin; lock table deephost.threads");
  victim.signal("SIGCONT");
  const answers = (): Promise<boolean> => victim.admin.get("/health").then(Boolean, () => false);
  for (let n = 0; n < WAKING_REQUESTS; n++) await until("the replica to answer", answers);
  await client.end();
}

/** Each returns when its victim is back. */
export const FAULTS = {
  async kill({ victim, struck }: Target): Promise<void> {
    await victim.kill();
    struck();
    await victim.restart();
  },
  async stop({ victim, isTakenOver, postgres, struck }: Target): Promise<void> {
    victim.signal("SIGSTOP");
    struck();
    await until("another replica to take the run over", isTakenOver, PATIENCE_MS);
    await wakeUninformed(victim, postgres.url);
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

/** How many runs of the thread the replicas have ended. */
export function countEndedRuns(threadId: string, replicas: TestProcess[]): number {
  const end = new RegExp(`"thread_id":"${threadId}"[^\\n]*"run ended"`, "g");
  return replicas.flatMap((replica) => replica.log().match(end) ?? []).length;
}
