import { type Approver, DecisionType } from "../interrupts/schema.ts";
import type { GateSpec } from "./spec-schema.ts";

export interface Gate {
  allowed_decisions: DecisionType[];
  approver: Approver;
  description?: string;
  expires_in_seconds?: number;
}

/** A gate on one of these tools also applies to the other tools that can make the same change. */
const ALSO_HOLDS = new Map([
  ["write_file", ["edit_file", "delete", "execute"]],
  ["edit_file", ["write_file", "delete", "execute"]],
  ["delete", ["execute"]],
  ["read_file", ["grep", "search_files", "execute"]],
  ["task", ["start_async_task", "update_async_task"]],
]);

function toGate(spec: Exclude<GateSpec, false>): Gate {
  const { allowed_decisions = DecisionType.options, approver = "tenant", ...rest } = spec === true ? {} : spec;
  return { allowed_decisions: [...new Set(allowed_decisions)], approver, ...rest };
}

/** The gates that `interrupt_on` asks for. A tool that it names, also with false, has that setting and no other. */
export function resolveGates(named: Record<string, GateSpec> = {}): Map<string, Gate> {
  const written = Object.entries(named).flatMap(([name, spec]) => (spec ? [[name, toGate(spec)] as const] : []));
  const gates = new Map(written);
  for (const [name, gate] of written) {
    for (const other of ALSO_HOLDS.get(name) ?? []) {
      if (!Object.hasOwn(named, other)) gates.set(other, stricter(gates.get(other) ?? gate, gate));
    }
  }
  return gates;
}

/** What both gates allow. Where they allow no decision in common, `floor` wins. */
export function stricter(floor: Gate, own: Gate): Gate {
  const shared = floor.allowed_decisions.filter((decision) => own.allowed_decisions.includes(decision));
  const expiry = Math.min(floor.expires_in_seconds ?? Infinity, own.expires_in_seconds ?? Infinity);
  return {
    ...own,
    ...floor,
    allowed_decisions: shared.length ? shared : floor.allowed_decisions,
    approver: own.approver === "user" ? floor.approver : "tenant",
    ...(expiry < Infinity && { expires_in_seconds: expiry }),
  };
}

/** A spec's gates with the operator's added. A spec can tighten one of those, and never lift or loosen it. */
export function enforceGates(gates: ReadonlyMap<string, Gate>, floors: ReadonlyMap<string, Gate>): Map<string, Gate> {
  const enforced = new Map(gates);
  for (const [name, floor] of floors) enforced.set(name, stricter(floor, gates.get(name) ?? floor));
  return enforced;
}

/** The gate on starting an operator's subagent. It takes the place of the one on `task`, so it must be no looser. */
export function delegationGate(
  gates: ReadonlyMap<string, Gate>,
  floors: ReadonlyMap<string, Gate>,
  name: string,
): Gate | undefined {
  const own = gates.get(name);
  const floor = floors.get("task");
  return own && floor ? stricter(floor, own) : own;
}
