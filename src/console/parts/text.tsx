import { type ReactNode, useState } from "react";
import { asText, formatCount, revealHidden } from "../format.ts";

const SHOWN_CHARACTERS = 20_000;

/** Text exactly as it is. The rest of a long one is drawn only when asked for. */
export function PlainText({ text, className = "code" }: { text: string; className?: string }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const isCut = !isWhole && text.length > SHOWN_CHARACTERS;
  return (
    <pre className={className}>
      {isCut ? text.slice(0, SHOWN_CHARACTERS) : text}
      {isCut && (
        <button type="button" className="more" onClick={() => setWhole(true)}>
          Show all {formatCount(text.length)} characters
        </button>
      )}
    </pre>
  );
}

/** A call's arguments, one to a row. */
export function Arguments({ args }: { args: object }): ReactNode {
  const entries = Object.entries(args);
  if (entries.length === 0) return null;
  return (
    <dl className="arguments">
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt>{revealHidden(name)}</dt>
          <dd>
            <PlainText className="value" text={revealHidden(asText(value)) || '""'} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
