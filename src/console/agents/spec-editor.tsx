import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef } from "react";
import type { SpecFault } from "../../specs/locate-faults.ts";

const Line = memo(function Line({ text, fault }: { text: string; fault?: string }): ReactNode {
  const [, indent = "", key = "", rest = text] = /^(\s*(?:- )?)([\w-]+)(:(?: .*)?)$/.exec(text) ?? [];
  return (
    <div className={text.trimStart().startsWith("#") ? "muted" : undefined} data-fault={fault}>
      {indent}
      <span>{key}</span>
      {rest}
    </div>
  );
});

interface SpecEditorProps {
  value: string;
  faults: SpecFault[];
  /** Without it, the text can only be read. */
  onChange?(text: string): void;
}

/** A transparent textarea over a copy of its lines, which has their numbers, colours and faults. Tab leaves it. */
export function SpecEditor({ value, faults, onChange }: SpecEditorProps): ReactNode {
  const editor = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (faults.length > 0) editor.current?.querySelector("[data-fault]")?.scrollIntoView({ block: "nearest" });
  }, [faults]);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, ctrlKey, metaKey, nativeEvent, currentTarget: field } = event;
    if ((ctrlKey || metaKey) && (key === "s" || key === "Enter")) {
      event.preventDefault();
      field.form?.requestSubmit();
    } else if (key === "Enter" && !nativeEvent.isComposing) {
      const line = value.slice(0, field.selectionStart).split("\n").at(-1) ?? "";
      // The only way to insert text that the browser's undo knows of.
      if (document.execCommand("insertText", false, `\n${/^ */.exec(line)}`)) event.preventDefault();
    }
  }
  const faultAt = (line: number): string | undefined =>
    faults.flatMap((fault) => (fault.line === line ? fault.message : [])).join("\n") || undefined;
  return (
    <div ref={editor} className="editor">
      <div aria-hidden="true">
        {value.split("\n").map((text, index) => (
          <Line key={index} text={text} fault={faultAt(index + 1)} />
        ))}
      </div>
      <textarea
        aria-label="Spec as YAML"
        aria-invalid={faults.length > 0}
        spellCheck={false}
        autoCapitalize="off"
        value={value}
        readOnly={!onChange}
        onChange={({ target }) => onChange?.(target.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
