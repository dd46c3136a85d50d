import { useState } from "react";

/** A page's filter or tab. It is kept in the browser's history entry, so Back and a reload bring it back. */
export function useChoice<T extends string>(name: string, initial: NoInfer<T>): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(history.state?.[name] ?? initial);
  const [address] = useState(location.hash);
  function choose(next: T): void {
    // A page that is being left must not write into the next one's entry.
    if (location.hash === address) history.replaceState({ ...history.state, [name]: next }, "");
    setValue(next);
  }
  return [value, choose];
}
