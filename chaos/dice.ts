import { createHash } from "node:crypto";

export interface Dice {
  /** A whole number from 0 to below `bound`. */
  below(bound: number): number;
  pick<T>(choices: readonly T[]): T;
}

/** The same labels give the same rolls. Each user has dice of its own, so timing does not change who gets which. */
export function diceFor(...labels: (string | number)[]): Dice {
  let rolls = 0;
  const below = (bound: number): number =>
    createHash("sha256").update(`${labels} ${rolls++}`).digest().readUInt32BE() % bound;
  return { below, pick: (choices) => choices[below(choices.length)] as never };
}
