import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import type { NewMessage } from "../../client/index.ts";
import { useDraft } from "../draft.ts";
import { parseField } from "../format.ts";
import { Failure } from "../parts/feedback.tsx";
import { IconButton } from "../parts/icon.tsx";

const hasTouchKeyboard = matchMedia("(pointer: coarse)").matches;

function takeFocus(field: HTMLElement | null): void {
  if (!hasTouchKeyboard) field?.focus();
}

interface ComposerProps {
  /** The name under which the draft is kept. */
  draft: string;
  placeholder: string;
  send(message: NewMessage & { content: string }): Promise<unknown>;
  /** Given while there is something to stop. */
  stop?(): Promise<unknown>;
  children?: ReactNode;
}

/** The text stays until the server has accepted it. */
export function Composer({ draft, placeholder, send, stop, children }: ComposerProps): ReactNode {
  const [text, setText] = useDraft(draft);
  const [context, setContext] = useState<string>();
  const stopping = useMutation({ mutationFn: async () => stop?.() });
  const sending = useMutation({
    async mutationFn(content: string): Promise<void> {
      const values = context?.trim() ? parseField("The context", context) : undefined;
      await send({ content, context: values as NewMessage["context"] });
      setText(null);
    },
  });
  function submit(event: { preventDefault(): void }): void {
    event.preventDefault();
    if (text?.trim() && !sending.isPending) sending.mutate(text);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing && !hasTouchKeyboard) submit(event);
  }
  return (
    <div className="stack">
      <Failure error={sending.error ?? (stop && stopping.error)} />
      <form className="composer" onSubmit={submit}>
        <textarea
          ref={takeFocus}
          aria-label="Your message"
          placeholder={placeholder}
          rows={1}
          value={text ?? ""}
          readOnly={sending.isPending}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={onKeyDown}
        />
        {context !== undefined && (
          <textarea
            className="mono"
            aria-label="Context as JSON"
            placeholder='Context for tools, never shown to the model: {"plan": "pro"}'
            spellCheck={false}
            rows={1}
            value={context}
            onChange={({ target }) => setContext(target.value)}
          />
        )}
        <div className="row">
          {children}
          <IconButton
            icon="braces"
            label="Context for tools"
            aria-pressed={context !== undefined}
            onClick={() => setContext(context === undefined ? "" : undefined)}
          />
          <span className="grow" />
          {stop && (
            <button type="button" aria-busy={stopping.isPending} onClick={() => stopping.mutate()}>
              Stop
            </button>
          )}
          <IconButton
            type="submit"
            className="primary"
            icon="up"
            label="Send"
            disabled={!text?.trim() || sending.isPending}
          />
        </div>
      </form>
    </div>
  );
}
