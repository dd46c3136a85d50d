import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { type Agent, isRefusal } from "../../client/index.ts";
import { Failure, Notice } from "../parts/feedback.tsx";
import { SpecEditor } from "./spec-editor.tsx";
import { locateFaults } from "./spec-faults.ts";

interface SpecFormProps {
  saved: string;
  /** Null while nothing was changed. */
  draft: string | null;
  setDraft(text: string | null): void;
  save(text: string, fields: FormData): Promise<Agent>;
  children?: ReactNode;
}

export function SpecForm({ saved, draft, setDraft, save, children }: SpecFormProps): ReactNode {
  const text = draft ?? saved;
  const saving = useMutation({
    mutationFn: (sent: { text: string; fields: FormData }) => save(sent.text, sent.fields),
  });
  const { error, variables: sent } = saving;
  const faults = useMemo(() => {
    const isOfSpec = isRefusal(error, "invalid") || isRefusal(error, "unparsable");
    return isOfSpec && sent ? locateFaults(sent.text, error.message) : [];
  }, [error, sent]);
  function discard(): void {
    setDraft(null);
    saving.reset();
  }
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate({ text, fields: new FormData(event.currentTarget) });
      }}
    >
      {children}
      <SpecEditor value={text} faults={sent?.text === text ? faults : []} onChange={setDraft} />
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
      <div className="row">
        <button type="submit" className="primary" aria-busy={saving.isPending}>
          Save
        </button>
        {draft !== null && (
          <button type="button" onClick={discard}>
            Discard changes
          </button>
        )}
        <small role="status">
          {saving.data && draft === null
            ? `Saved as version ${saving.data.version}.`
            : "Comments and layout are not kept."}
        </small>
      </div>
    </form>
  );
}
