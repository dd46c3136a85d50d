import { useState } from "react";

/** Text that outlives a reload or a visit to another page, until it is set to null. `name` must not change. */
export function useDraft(name: string): [string | null, (text: string | null) => void] {
  const key = `deephost.draft.${name}`;
  const [draft, setDraft] = useState(() => sessionStorage.getItem(key));
  function keep(text: string | null): void {
    setDraft(text);
    sessionStorage.removeItem(key);
    // A browser keeps only a few megabytes. A longer draft lasts as long as its page.
    if (text !== null && text.length < 500_000) sessionStorage.setItem(key, text);
  }
  return [draft, keep];
}
