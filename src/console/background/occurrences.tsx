import { useInfiniteQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Listing, Occurrence, Schedule } from "../../client/index.ts";
import { excerpt } from "../format.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Empty, Loaded } from "../parts/feedback.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Table } from "../parts/page.tsx";
import { More, paged } from "../parts/paging.tsx";
import { Badge, RunBadge } from "../parts/status.tsx";
import { ThreadLink } from "../parts/thread-link.tsx";
import { When } from "../parts/time.tsx";

/** No stream tells of these lists. */
export const POLLED = { refetchInterval: 3000 };

function Occurrences({ id, listing }: { id: string; listing: Listing<Occurrence> }): ReactNode {
  const query = useInfiniteQuery({ ...paged(["occurrences", id], listing), ...POLLED });
  return (
    <>
      <Loaded query={query}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon="runs" title="Nothing in the last 30 days" />
          ) : (
            <Table head={["When", "Status", "Result", "Thread"]}>
              {rows.map(({ occurrence_id, at, status, stop_reason, output, error, thread_id }) => (
                <tr key={occurrence_id}>
                  <td className="muted">
                    <When at={at} />
                  </td>
                  <td>{status === "deleted" ? <Badge>Deleted</Badge> : <RunBadge run={{ status, stop_reason }} />}</td>
                  <td>{error?.detail ?? excerpt(output ?? "")}</td>
                  <td>{thread_id && status !== "deleted" && <ThreadLink threadId={thread_id} />}</td>
                </tr>
              ))}
            </Table>
          )
        }
      </Loaded>
      <More query={query} />
    </>
  );
}

export function OccurrencesButton(props: { id: string; listing: Listing<Occurrence> }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="thread" label="Its runs" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Its runs" wide onClose={() => setOpen(false)}>
          <Occurrences {...props} />
        </Dialog>
      )}
    </>
  );
}

export function Health({
  enabled,
  failures,
  last_error,
}: Pick<Schedule, "enabled" | "failures" | "last_error">): ReactNode {
  if (!enabled) return <Badge>Off</Badge>;
  if (failures === 0) return <Badge tone="good">On</Badge>;
  return (
    <>
      <Badge tone="bad">{failures === 1 ? "Failed" : `Failed ${failures} times`}</Badge>{" "}
      <small>{last_error?.detail}</small>
    </>
  );
}
