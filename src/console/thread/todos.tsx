import type { ReactNode } from "react";
import type { Todo } from "../../client/index.ts";
import { StatusDot } from "../parts/status.tsx";

export function Todos({ todos }: { todos: Todo[] }): ReactNode {
  if (todos.length === 0) return null;
  return (
    <ul className="todos" aria-label="Todos">
      {todos.map(({ content, status }, place) => (
        <li key={place} data-status={status}>
          <StatusDot status={status} />
          {content}
        </li>
      ))}
    </ul>
  );
}
