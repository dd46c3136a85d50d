/** Offers each match in order of its end. Of those that end together, a shorter is offered only if the longer is declined. */
export type TextSearch = (text: string, accept: (start: number, end: number) => boolean) => void;

/** The beginning that some needles share. */
interface Prefix {
  length: number;
  needles: string[];
  longer?: Map<number, Prefix>;
  /** The longest end of this prefix that is a prefix too. Unset on the root, and until a text gets here. */
  fallback?: Prefix;
  /** The longest end of this prefix that is a whole needle. */
  match?: Prefix;
}

function branch(prefix: Prefix): Map<number, Prefix> {
  const longer = new Map<number, Prefix>();
  for (const needle of prefix.needles) {
    if (needle.length === prefix.length) continue;
    const unit = needle.charCodeAt(prefix.length);
    const next: Prefix = longer.get(unit) ?? { length: prefix.length + 1, needles: [] };
    longer.set(unit, next);
    next.needles.push(needle);
    if (needle.length === next.length) next.match = next;
  }
  return longer;
}

/**
 * Finds many needles in one pass over a text (Aho-Corasick). The automaton grows only where a text leads, since every
 * run has its own and most never meet a needle.
 */
export function createTextSearch(needles: string[]): TextSearch {
  const root: Prefix = { length: 0, needles };

  function advance(from: Prefix, unit: number): Prefix {
    let unlinked: Prefix[] | undefined;
    let reached = root;
    for (let prefix: Prefix | undefined = from; prefix; prefix = prefix.fallback) {
      prefix.longer ??= branch(prefix);
      const next = prefix.longer.get(unit);
      if (!next) continue;
      if (next.fallback) {
        reached = next;
        break;
      }
      unlinked ??= [];
      unlinked.push(next);
    }
    for (let next = unlinked?.pop(); next; next = unlinked?.pop()) {
      next.fallback = reached;
      next.match ??= reached.match;
      reached = next;
    }
    return reached;
  }

  return (text, accept) => {
    let prefix = root;
    for (let end = 1; end <= text.length; end++) {
      prefix = advance(prefix, text.charCodeAt(end - 1));
      let { match } = prefix;
      while (match && !accept(end - match.length, end)) match = match.fallback?.match;
    }
  };
}
