import { type ReactNode, type SyntheticEvent, useLayoutEffect, useRef, useState } from "react";
import { Form, type FormProps } from "./form.tsx";
import { IconButton, type IconName } from "./icon.tsx";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children?: ReactNode;
}

/** Open for as long as it is drawn. The browser holds the focus inside, and gives it back afterwards. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const first = document.activeElement;
    if (first instanceof HTMLInputElement) first.select();
    // The focus goes on to Cancel, so that a second Enter destroys nothing.
    if (first?.matches(".danger")) (first.nextElementSibling as HTMLElement | null)?.focus();
    return () => element?.close();
  }, []);
  function onEscape(event: SyntheticEvent<HTMLDialogElement>): void {
    if (event.target === event.currentTarget) onClose();
  }
  return (
    <dialog ref={dialog} className={wide ? "wide" : undefined} aria-label={title} onCancel={onEscape}>
      <h2>{title}</h2>
      <div className="stack">{children}</div>
      <IconButton icon="close" label="Close" onClick={onClose} />
    </dialog>
  );
}

export function FormDialog({ title, wide, onClose, onSubmit, ...form }: DialogProps & FormProps): ReactNode {
  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <Form {...form} onCancel={onClose} onSubmit={(fields) => onSubmit(fields).then(onClose)} />
    </Dialog>
  );
}

type AskProps = FormProps & {
  /** Of the button, and the dialog's title. */
  label: string;
  /** With an icon, the button shows no text. */
  icon?: IconName;
  primary?: boolean;
  wide?: boolean;
  /** For a dialog that itself shows what has changed while it is open. */
  live?: boolean;
};

/**
 * A button that asks in a dialog before it acts. The dialog keeps the question and the action that it was opened with,
 * so a colleague's change cannot turn it into another.
 */
export function Ask({ label, icon, primary, live, ...form }: AskProps): ReactNode {
  const current = { ...form, title: label };
  const [opened, setOpened] = useState<typeof current>();
  const open = (): void => setOpened(current);
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={label} onClick={open} />
      ) : (
        <button type="button" className={primary ? "primary" : undefined} onClick={open}>
          {label}
        </button>
      )}
      {opened && <FormDialog {...(live ? current : opened)} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function AskToDelete({ submit = "Delete", ...ask }: Omit<AskProps, "submit"> & { submit?: string }): ReactNode {
  return <Ask icon="trash" danger submit={submit} {...ask} />;
}
