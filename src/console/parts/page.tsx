import { type KeyboardEvent, type ReactNode, useState } from "react";

interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, actions, children }: PageProps): ReactNode {
  return (
    <div className="page">
      <title>{`${title} · deephost`}</title>
      <header>
        <div className="grow">
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        <div className="row">{actions}</div>
      </header>
      {children}
    </div>
  );
}

interface TabsProps<T> {
  label: string;
  tabs: readonly T[];
  value: T;
  onChange(tab: NoInfer<T>): void;
}

export function Tabs<T extends string>({ label, tabs, value, onChange }: TabsProps<T>): ReactNode {
  function move({ key, currentTarget }: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[key];
    if (!step) return;
    const next = currentTarget.children[(tabs.indexOf(value) + step) % tabs.length] as HTMLElement;
    next.focus();
    next.click();
  }
  return (
    <div className="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === value}
          tabIndex={tab === value ? 0 : -1}
          onClick={() => onChange(tab)}
        >
          {tab}
        </button>
      ))}
    </div>
  );
}

/** A heading that ends in `#` stands over numbers, and is aligned with them. */
export function Table({ head, children }: { head: string[]; children: ReactNode }): ReactNode {
  return (
    <div className="card table">
      <table>
        <thead>
          <tr>
            {head.map((name) => (
              <th key={name} className={name.endsWith("#") ? "number" : undefined}>
                {name.replace("#", "")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

interface SomeProps<T> {
  of: T[];
  step?: number;
  children(shown: T[]): ReactNode;
}

/** Draws the start of a long list, and more of it when asked. */
export function Some<T>({ of: items, step = 50, children }: SomeProps<T>): ReactNode {
  const [count, setCount] = useState(step);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && (
        <button type="button" className="more" onClick={() => setCount(count + step)}>
          Show more
        </button>
      )}
    </>
  );
}
