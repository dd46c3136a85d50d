import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ConnectionError } from "../../client/index.ts";
import { explainFailure, isUnsure } from "../action.ts";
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

/** Why an action has failed. */
export function Failure({ error }: { error: Error | null | undefined }): ReactNode {
  return error && <Notice tone={isUnsure(error) ? "wait" : "bad"}>{explainFailure(error)}</Notice>;
}

/** Why something could not be read. */
export function ReadFailure({ error, retry }: { error: Error | null | undefined; retry(): unknown }): ReactNode {
  const action = (
    <button type="button" onClick={() => retry()}>
      Try again
    </button>
  );
  return (
    error && (
      <Notice tone="bad" action={action}>
        {error instanceof ConnectionError
          ? "The server does not answer. Check that deephost is running."
          : error.message}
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

/** A query's data, or why there is none. What was read before stays where it is when a later read fails. */
export function Loaded<T>({ query: { data, error, refetch }, children }: LoadedProps<T>): ReactNode {
  return (
    <>
      {data === undefined ? !error && <Loading /> : children(data)}
      <ReadFailure error={error} retry={refetch} />
    </>
  );
}
