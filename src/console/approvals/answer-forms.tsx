import { type ReactNode, useState } from "react";
import type { Answer } from "../../client/index.ts";
import { asText, parseField } from "../format.ts";
import { Field, Form, textIn } from "../parts/form.tsx";

export interface AnswerFormProps {
  args: Record<string, unknown>;
  answer(answer: Answer): Promise<unknown>;
  onCancel(): void;
}

function focusFirst(container: HTMLElement | null): void {
  container?.closest("form")?.scrollIntoView({ block: "nearest" });
  container?.querySelector("textarea")?.focus();
}

/** One field for each argument: text as it is, anything else as JSON. To add or drop one, all are edited as JSON. */
export function EditForm({ args, answer, onCancel }: AnswerFormProps): ReactNode {
  const [edits, setEdits] = useState(new Map<string, string>());
  const [json, setJson] = useState(Object.keys(args).length === 0 ? "{}" : undefined);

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
  function showAsJson(): void {
    const orText = (_name: string, text: string): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        return text;
      }
    };
    setJson(asText(edited(orText)));
  }
  async function submit(): Promise<unknown> {
    const next = json === undefined ? edited(parseField) : parseField("The text", json);
    return answer({ type: "edit", args: next as typeof args });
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
                onChange={({ target }) => setEdits(new Map(edits).set(name, target.value))}
              />
            </label>
          ))}
          <button type="button" className="link" onClick={showAsJson}>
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

export function RejectForm({ answer, onCancel }: AnswerFormProps): ReactNode {
  const submit = (fields: FormData): Promise<unknown> =>
    answer({ type: "reject", message: textIn(fields, "message") || undefined });
  return (
    <Form submit="Reject the call" danger onSubmit={submit} onCancel={onCancel}>
      <label className="field" ref={focusFirst}>
        <span>Reason, for the agent (optional)</span>
        <textarea name="message" />
      </label>
    </Form>
  );
}

export function RespondForm({ answer, onCancel }: AnswerFormProps): ReactNode {
  async function submit(fields: FormData): Promise<unknown> {
    const message = textIn(fields, "message");
    return answer({
      type: "respond",
      ...(fields.has("json") ? { value: parseField("The response", message) } : { message }),
    });
  }
  return (
    <Form submit="Send the response" onSubmit={submit} onCancel={onCancel}>
      <label className="field" ref={focusFirst}>
        <span>Response, which the agent gets as the result</span>
        <textarea name="message" required />
      </label>
      <Field type="checkbox" name="json" label="Send as JSON" />
    </Form>
  );
}
