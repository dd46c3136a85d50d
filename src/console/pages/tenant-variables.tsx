// Each variable is a field of the tenant's form, so two people's changes to different ones fit together.
import { type ReactNode, useState } from "react";
import type { Tenant } from "../../client/index.ts";
import { Field } from "../parts/form.tsx";
import { IconButton } from "../parts/icon.tsx";

const PREFIX = "variables.";

/** Null stands for a variable that is to be removed. */
type VariableFields = Record<string, string | null>;

export function variableFields(variables: Tenant["variables"]): VariableFields {
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [PREFIX + name, String(value)]));
}

/** The variables among a form's fields, ordered by name. */
export function variablesIn(fields: Record<string, unknown>): [string, string | null][] {
  const keys = Object.keys(fields).filter((key) => key.startsWith(PREFIX));
  return keys.sort().map((key) => [key.slice(PREFIX.length), fields[key] as string | null]);
}

interface Props {
  fields: Record<string, unknown>;
  onChange(changed: VariableFields): void;
}

export function TenantVariables({ fields, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const variables = variablesIn(fields).flatMap(([name, text]) => (text === null ? [] : { name, text }));
  const set = (name: string, text: string | null): void => onChange({ [PREFIX + name]: text });
  const wanted = typed.trim();
  const mayAdd = wanted !== "" && !variables.some(({ name }) => name === wanted);
  function add(): void {
    if (!mayAdd) return;
    set(wanted, "");
    setTyped("");
  }
  return (
    <fieldset className="card stack">
      <legend>Variables</legend>
      <small>
        The values of <code>{"${var.NAME}"}</code> in specs. They are no secrets.
      </small>
      {variables.map(({ name, text }) => (
        <div key={name} className="row variable">
          <label className="field grow">
            <span>{name}</span>
            <textarea aria-label={name} rows={1} value={text} onChange={({ target }) => set(name, target.value)} />
          </label>
          <IconButton icon="trash" label={`Remove ${name}`} onClick={() => set(name, null)} />
        </div>
      ))}
      <div className="row variable">
        <Field
          label="New variable"
          placeholder="company"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            add();
          }}
        />
        <button type="button" disabled={!mayAdd} onClick={add}>
          Add
        </button>
      </div>
    </fieldset>
  );
}
