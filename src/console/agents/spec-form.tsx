import { type ReactNode, useDeferredValue, useMemo } from "react";
import { Link } from "wouter";
import { isRefusal } from "../../client/index.ts";
import { locateFaults, secretsIn } from "../../specs/locate-faults.ts";
import { useCan, useIsAdmin } from "../access.tsx";
import { Failure, Notice } from "../parts/feedback.tsx";
import { useSecrets } from "../queries.ts";
import { type Editor, SaveRow } from "../versioned.tsx";
import { SpecEditor } from "./spec-editor.tsx";

function MissingSecrets({ text }: { text: string }): ReactNode {
  const secrets = useSecrets().data;
  const kind = useIsAdmin() ? "operator_secret" : "secret";
  const named = useMemo(() => secretsIn(text, kind), [text, kind]);
  const missing = secrets ? named.filter((name) => !secrets.some((secret) => secret.name === name)) : [];
  if (missing.length === 0) return null;
  return (
    <Notice tone="wait">
      There is no secret named <b>{missing.join(" or ")}</b>, so what needs it will fail. Add it under{" "}
      <Link href="/secrets">Secrets</Link>.
    </Notice>
  );
}

interface SpecFormProps {
  editor: Editor<string>;
  /** What to say after a save. */
  saved: string;
  children?: ReactNode;
}

export function SpecForm({ editor, saved, children }: SpecFormProps): ReactNode {
  const { value: text, save } = editor;
  const { error, input: sent } = save;
  const maySave = useCan()("manage");
  const faults = useMemo(() => {
    const isOfSpec = isRefusal(error, "invalid") || isRefusal(error, "unparsable");
    return isOfSpec && sent !== undefined ? locateFaults(sent, error.message) : [];
  }, [error, sent]);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (maySave) save.run(text);
      }}
    >
      {children}
      <SpecEditor value={text} faults={sent === text ? faults : []} onChange={maySave ? editor.change : undefined} />
      <MissingSecrets text={useDeferredValue(text)} />
      {editor.conflict}
      {faults.length === 0 ? (
        <Failure error={error} />
      ) : (
        <Notice tone="bad">
          <b>Nothing was saved.</b>
          {faults.map(({ line, message }) => (
            <div key={message}>
              {line && `Line ${line}: `}
              {message}
            </div>
          ))}
        </Notice>
      )}
      {maySave && <SaveRow editor={editor} saved={saved} />}
    </form>
  );
}
