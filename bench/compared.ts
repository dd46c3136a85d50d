// The work that the stacks are compared on. Each function gets fresh stacks and returns their figures by name.
import { setTimeout as sleep } from "node:timers/promises";
import { inParallel, oneTurn, openConversation, percentile, type Turn } from "./conversation.ts";
import type { Stack } from "./stacks.ts";

export type Figures = Record<string, number>;

export const CHAT: Turn = { words: 200 };
export const TOOLS: Turn = { words: 100, tools: true };
export const LONG_ARGUMENT: Turn = { words: 10, fileBytes: 32 * 1024, piece: 8 };

/** Until the JIT has settled, a turn costs either stack up to twice as much. */
const WARM_UP_ROUNDS = 12;
const ROUNDS = 10;

export const warmUp = (stack: Stack, turn: Turn, count = 300) => inParallel(count, 10, () => oneTurn(stack, turn));

async function cpuOf(stack: Stack, count: number, work: () => Promise<unknown>) {
  const before = stack.cpu();
  await work();
  const after = stack.cpu();
  const [server, postgres] = [(after.server - before.server) / count, (after.postgres - before.postgres) / count];
  return { total: server + postgres, server, postgres };
}

/**
 * Making the thread and opening its socket are part of the cost. The stacks take turns in short rounds, so that a
 * machine whose speed drifts slows them alike.
 */
export async function cpuPerTurn(stacks: Stack[], turn: Turn, perRound = 50): Promise<Figures[]> {
  const sums = stacks.map(() => ({ server: 0, postgres: 0 }));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [at, stack] of stacks.entries()) {
      const { server, postgres } = await cpuOf(stack, perRound * ROUNDS, () => warmUp(stack, turn, perRound));
      if (round >= 0) sums[at] = { server: sums[at].server + server, postgres: sums[at].postgres + postgres };
    }
  }
  return sums.map(({ server, postgres }) => ({
    "CPU per turn, ms": server + postgres,
    "of it the server's": server,
    "of it Postgres's": postgres,
  }));
}

export async function longThread(stack: Stack): Promise<Figures> {
  await warmUp(stack, TOOLS, 20);
  const size = async () =>
    Number((await stack.sql("select pg_database_size(current_database()) as bytes"))[0].bytes) / 1e6;
  const [before, conversation] = [await size(), await openConversation(stack)];
  const turns = (count: number) => inParallel(count, 1, () => conversation.say(TOOLS));
  await turns(195);
  // The kernel counts CPU in steps of 10 ms, so one turn alone would be measured too coarsely.
  const last = await cpuOf(stack, 5, () => turns(5));
  conversation.close();
  return { "database growth, MB": (await size()) - before, "CPU of the last turn (mean of 5), ms": last.total };
}

/** Starts streams of 600 tokens at 20 a second. Each lasts 30 s, and all have started within 25 s. */
export async function startStreams(stack: Stack, count: number) {
  const conversations = await inParallel(count, 10, () => openConversation(stack));
  const timings = conversations.map(async (conversation, n) => {
    await sleep((n * 25_000) / count);
    return conversation.say({ words: 600, paceMs: 50 }).finally(conversation.close);
  });
  return { firstTokens: Promise.all(timings).then((all) => all.map(({ firstTokenMs }) => firstTokenMs)) };
}

export async function liveStreams(stack: Stack): Promise<Figures> {
  await warmUp(stack, CHAT, 100);
  const { firstTokens } = await startStreams(stack, 500);
  const { total } = await cpuOf(stack, 500, () => firstTokens);
  const times = await firstTokens;
  return {
    "first token p95, ms": percentile(times, 0.95),
    "first token p50, ms": percentile(times, 0.5),
    "CPU per stream, ms": total,
  };
}
