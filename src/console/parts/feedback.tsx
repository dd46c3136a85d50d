import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ConnectionError, isRefusal } from "../../client/index.ts";
import { Icon, type IconName } from "./icon.tsx";
import type { Tone } from "./status.tsx";

export function Empty({ icon, title, children }: { icon: IconName; title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <Icon name={icon} />
      <h3>{title}</h3>
      <div>{children}</div>
    </div>
  );
}

export function Notice({ tone, action, children }: { tone: Tone; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      <Icon name="alert" />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

function explain(error: Error): string {
  if (error instanceof ConnectionError) return "The server does not answer. Check that deephost is running.";
  return isRefusal(error, "forbidden") ? `Your key may not do this. ${error.message}` : error.message;
}

export function Failure({ error, retry }: { error: Error | null | undefined; retry?: () => void }): ReactNode {
  const action = retry && (
    <button type="button" onClick={retry}>
      Try again
    </button>
  );
  return (
    error && (
      <Notice tone="bad" action={action}>
        {explain(error)}
      </Notice>
    )
  );
}

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <Icon name="spinner" />
    </div>
  );
}

interface LoadedProps<T> {
  query: Pick<UseQueryResult<T>, "data" | "error"> & { refetch(): unknown };
  children(data: T): ReactNode;
}

/** A query's data, or why there is none. What was read before stays on screen when a later read fails. */
export function Loaded<T>({ query: { data, error, refetch }, children }: LoadedProps<T>): ReactNode {
  return (
    <>
      <Failure error={error} retry={() => refetch()} />
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
