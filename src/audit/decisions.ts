import { batch } from "../db/batch.ts";
import type { Tx } from "../db/transaction.ts";
import type { StoredInterrupt } from "../interrupts/sql.ts";
import { sliceWhole } from "../text/characters.ts";
import { actorOf, recordEntry } from "./sql.ts";

/** The log is in no storage limit, so an entry must stay small. */
const MAX_ARGS_CHARS = 4000;

/** Long arguments become the start of their JSON. */
function argsOf({ request, decision }: StoredInterrupt): unknown {
  const args = decision?.args ?? request.args ?? undefined;
  const text = JSON.stringify(args) ?? "";
  return text.length > MAX_ARGS_CHARS ? `${sliceWhole(text, 0, MAX_ARGS_CHARS)}…` : args;
}

/** Logs how interrupts were closed, by whichever route, socket or protocol. What a person wrote back is left out. */
export async function recordClosings(tx: Tx, closed: StoredInterrupt[]): Promise<void> {
  const entries = closed.map((interrupt) => {
    const { interrupt_id, thread_id, status, kind, agent, request, decision } = interrupt;
    return {
      actor: actorOf(status === "expired" ? {} : tx.scope),
      action: `interrupt.${status}`,
      target: { type: "interrupt", id: interrupt_id },
      details: { thread_id, kind, agent, tool: request.tool, decision: decision?.type },
      threadId: thread_id,
      args: argsOf(interrupt),
    };
  });
  await batch(entries.map((entry) => () => recordEntry(tx, entry)));
}
