import type { GateSpec } from "../schema/agent-spec.ts";
import { DecisionType } from "../schema/interrupt.ts";
import type { Gate } from "./blueprint.ts";

/** `inherited`, with each of `own` replacing or, if false, lifting the gate of its name. */
export function mergeGates(
  inherited: ReadonlyMap<string, Gate>,
  own: Record<string, GateSpec> = {},
): Map<string, Gate> {
  const gates = new Map(inherited);
  for (const [name, spec] of Object.entries(own)) {
    if (spec === false) gates.delete(name);
    else {
      const { allowed_decisions = DecisionType.options, approver = "tenant", ...rest } = spec === true ? {} : spec;
      gates.set(name, { allowed_decisions: [...new Set(allowed_decisions)], approver, ...rest });
    }
  }
  return gates;
}

function stricter(floor: Gate, own: Gate): Gate {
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
