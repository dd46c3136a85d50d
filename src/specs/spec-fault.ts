import { z } from "zod";
import { Problem, RunFailure } from "../errors.ts";

export type SpecPlace = PropertyKey[];

/** A spec cannot work. At save it becomes a 422; when a run is built it fails the run. */
export class SpecFault extends RunFailure {
  constructor(place: SpecPlace, cause: string) {
    super("invalid_agent", `${z.core.toDotPath(place).slice(0, 300)}: ${cause.slice(0, 700)}`);
  }
}

/** Runs checks of a spec that a caller sent, and makes what they find the 422. */
export function asProblem<T>(checking: () => Promise<T>): Promise<T> {
  return checking().catch((error) => {
    throw error instanceof SpecFault ? new Problem("invalid", error.message) : error;
  });
}

/** Throws what a `check…` function found, if it found anything. */
export function refuse(place: SpecPlace, cause: string | undefined): void {
  if (cause !== undefined) throw new SpecFault(place, cause);
}
