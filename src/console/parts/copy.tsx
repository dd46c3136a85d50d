import { type ReactNode, useState } from "react";
import { Dialog } from "./dialog.tsx";
import { IconButton } from "./icon.tsx";

/** Browsers offer no clipboard to a page on plain HTTP other than localhost, and there it draws nothing. */
export function CopyButton({ text, label = "Copy" }: { text: string; label?: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  if (!isSecureContext) return null;
  return (
    <IconButton
      icon={copied ? "check" : "copy"}
      label={copied ? "Copied" : label}
      onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(true))}
      onBlur={() => setCopied(false)}
    />
  );
}

export function NewKeyDialog({ apiKey, onClose }: { apiKey: string; onClose(): void }): ReactNode {
  return (
    <Dialog title="Copy the key now" onClose={onClose}>
      <p className="muted">It is shown only this once. The server keeps only its hash.</p>
      <div className="row">
        <input
          className="mono grow"
          aria-label="API key"
          readOnly
          value={apiKey}
          onFocus={({ target }) => target.select()}
        />
        <CopyButton text={apiKey} />
      </div>
      <div className="row">
        <button type="button" className="primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
