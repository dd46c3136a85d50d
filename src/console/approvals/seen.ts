import { useState } from "react";
import type { Interrupt } from "../../client/index.ts";

export interface Seen {
  interrupt: Interrupt;
  isOpen: boolean;
  /** The `place` that was given when it first appeared. */
  place?: string;
}

/** Every interrupt that has been in `open`, in the order of arrival, so that a closed one keeps its place. */
export function useSeen(
  open: Interrupt[],
  { place, most = Number.POSITIVE_INFINITY }: { place?: string; most?: number },
): { seen: Seen[]; clear(): void } {
  const [known, setKnown] = useState<Omit<Seen, "isOpen">[]>([]);
  const knownIds = new Set(known.map(({ interrupt }) => interrupt.interrupt_id));
  const fresh = open.filter(({ interrupt_id }) => !knownIds.has(interrupt_id));
  if (fresh.length > 0 && known.length < most) {
    setKnown([...known, ...fresh.map((interrupt) => ({ interrupt, place }))]);
  }
  const openIds = new Set(open.map(({ interrupt_id }) => interrupt_id));
  const seen = known.map((one) => ({ ...one, isOpen: openIds.has(one.interrupt.interrupt_id) }));
  return { seen, clear: () => setKnown(seen.filter(({ isOpen }) => isOpen)) };
}
