import { type ReactNode, useState } from "react";
import { Icon } from "./icon.tsx";

/** What the reader opened or closed. It is kept out here, as a row that scrolls out of a long thread is unmounted. */
const choices = new Map<string, boolean>();

interface DisclosureProps {
  id: string;
  summary: ReactNode;
  /** Holds until the reader chooses. */
  startsOpen?: boolean;
  className?: string;
  children: ReactNode;
}

/** A row that opens. Its content is drawn only while it is open. */
export function Disclosure({ id, summary, startsOpen = false, className = "", children }: DisclosureProps): ReactNode {
  const [choice, setChoice] = useState(choices.get(id));
  const isOpen = choice ?? startsOpen;
  function toggle(): void {
    choices.set(id, !isOpen);
    setChoice(!isOpen);
  }
  return (
    <div className={`disclosure ${className}`}>
      <button type="button" aria-expanded={isOpen} onClick={toggle}>
        {summary}
        <Icon name="next" />
      </button>
      {isOpen && <div className="stack">{children}</div>}
    </div>
  );
}
