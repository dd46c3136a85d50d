import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Failure } from "./feedback.tsx";

type FieldProps = { label: string; hint?: ReactNode } & ComponentProps<"input">;

export function Field({ label, hint, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={input.type === "checkbox" ? "check" : "field"}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        aria-describedby={`${id}-hint`}
        {...input}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export const textIn = (fields: FormData, name: string): string => String(fields.get(name) ?? "").trim();

export interface FormProps {
  /** The button's text. */
  submit: string;
  danger?: boolean;
  /** What it throws is shown, and the fields keep their values. */
  onSubmit(fields: FormData): Promise<unknown>;
  onCancel?(): void;
  /** Shown once `onSubmit` has succeeded, until the next change. */
  done?: string;
  children?: ReactNode;
}

export function Form({ submit, danger, onSubmit, onCancel, done, children }: FormProps): ReactNode {
  const action = useMutation({ mutationFn: onSubmit });
  return (
    <form
      className="stack"
      onChange={() => action.isSuccess && action.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!action.isPending) action.mutate(new FormData(event.currentTarget));
      }}
    >
      {children}
      <Failure error={action.error} />
      <div className="row">
        <button type="submit" className={danger ? "danger" : "primary"} aria-busy={action.isPending}>
          {submit}
        </button>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        {done && (
          <span className="muted" role="status">
            {action.isSuccess && done}
          </span>
        )}
      </div>
    </form>
  );
}
