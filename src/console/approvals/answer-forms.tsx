import type { ReactNode } from "react";
import { type Answer, isRefusal } from "../../client/index.ts";
import { useDraft } from "../draft.ts";
import { asText, parseField } from "../format.ts";
import { Field, Form, textIn } from "../parts/form.tsx";
import { explainEditFault } from "./edit-faults.ts";

export interface AnswerFormProps {
  /** The name under which what is typed is kept. */
  draft: string;
  args: Record<string, unknown>;
  answer(answer: Answer): Promise<unknown>;
  onCancel(): void;
}

function focusFirst(container: HTMLElement | null): void {
  container?.closest("form")?.scrollIntoView({ block: "nearest" });
  container?.querySelector("textarea")?.focus();
}

/** What was typed for a value that is not text. A word that is no JSON is passed on, so that the server names what it needs. */
function readValue(name: string, text: string): unknown {
  if (/^\s*[[{"]/.test(text)) return parseField(name, text);
  return orText(name, text);
}

function orText(name: string, text: string): unknown {
  try {
    return parseField(name, text);
  } catch {
    return text;
  }
}

/** One field for each argument: text as it is, anything else as JSON. To add or drop one, all are edited as JSON. */
export function EditForm({ draft, args, answer, onCancel }: AnswerFormProps): ReactNode {
  const [kept, keep] = useDraft<{ edits?: [string, string][]; json?: string }>(draft);
  const edits = new Map(kept?.edits);
  const json = kept?.json ?? (Object.keys(args).length === 0 ? "{}" : undefined);
  const setJson = (text: string): void => keep({ json: text });

  /** A field that was not touched keeps its value exactly, with the carriage returns that a textarea drops. */
  function edited(parse: typeof parseField): Record<string, unknown> {
    const entries = Object.entries(args).map(([name, value]) => {
      const text = edits.get(name);
      if (text === undefined) return [name, value];
      if (typeof value !== "string") return [name, parse(name, text)];
      return [name, value.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text];
    });
    return Object.fromEntries(entries);
  }
  async function submit(): Promise<void> {
    const next = json === undefined ? edited(readValue) : parseField("The text", json);
    if (typeof next !== "object" || !next || Array.isArray(next))
      throw new Error("The arguments must be between { and }.");
    await answer({ type: "edit", args: next as typeof args }).catch((error) => {
      throw isRefusal(error, "invalid") ? new Error(explainEditFault(error.message)) : error;
    });
    keep(null);
  }

  return (
    <Form submit="Approve with changes" onSubmit={submit} onCancel={onCancel}>
      {json === undefined ? (
        <div className="stack" ref={focusFirst}>
          {Object.entries(args).map(([name, value]) => (
            <label key={name} className="field">
              <span>{name}</span>
              <textarea
                className="mono"
                aria-label={name}
                spellCheck={false}
                value={edits.get(name) ?? asText(value)}
                onChange={({ target }) => keep({ edits: [...edits.set(name, target.value)] })}
              />
            </label>
          ))}
          <button type="button" className="link" onClick={() => setJson(asText(edited(orText)))}>
            Edit as JSON
          </button>
        </div>
      ) : (
        <label className="field" ref={focusFirst}>
          <span>Arguments as JSON</span>
          <textarea className="mono" spellCheck={false} value={json} onChange={({ target }) => setJson(target.value)} />
        </label>
      )}
    </Form>
  );
}

export function RejectForm({ draft, answer, onCancel }: AnswerFormProps): ReactNode {
  const submit = (fields: FormData): Promise<unknown> =>
    answer({ type: "reject", message: textIn(fields, "message") || undefined });
  return (
    <Form submit="Reject the call" danger draft={draft} onSubmit={submit} onCancel={onCancel}>
      <label className="field" ref={focusFirst}>
        <span>Reason, for the agent (optional)</span>
        <textarea name="message" />
      </label>
    </Form>
  );
}

export function RespondForm({ draft, answer, onCancel }: AnswerFormProps): ReactNode {
  async function submit(fields: FormData): Promise<unknown> {
    const message = textIn(fields, "message");
    return answer({
      type: "respond",
      ...(fields.has("json") ? { value: parseField("The response", message) } : { message }),
    });
  }
  return (
    <Form submit="Send the response" draft={draft} onSubmit={submit} onCancel={onCancel}>
      <label className="field" ref={focusFirst}>
        <span>Response, which the agent gets as the result</span>
        <textarea name="message" required />
      </label>
      <Field type="checkbox" name="json" label="Send as JSON" />
    </Form>
  );
}
