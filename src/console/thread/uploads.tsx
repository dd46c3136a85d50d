// Uploads belong to the whole console, so that they go on, ask and report whichever page or tab is open by then.
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { isRefusal } from "../../client/index.ts";
import { explainFailure } from "../action.ts";
import { countOf } from "../format.ts";
import { FormDialog } from "../parts/dialog.tsx";
import { Notice } from "../parts/feedback.tsx";
import { IconButton } from "../parts/icon.tsx";
import { useClient } from "../session.ts";

interface Upload {
  threadId: string;
  file: File;
}

const requests = new EventTarget();

export function upload(threadId: string, files: File[]): void {
  requests.dispatchEvent(new CustomEvent("upload", { detail: files.map((file) => ({ threadId, file })) }));
}

export function Uploads(): ReactNode {
  const client = useClient();
  const queries = useQueryClient();
  const [pending, setPending] = useState(0);
  const [clashes, setClashes] = useState<Upload[]>([]);
  const [faults, setFaults] = useState<string[]>([]);

  async function send(uploads: Upload[], ifAbsent: boolean): Promise<void> {
    setPending((count) => count + uploads.length);
    for (const one of uploads) {
      await client.files.put({ thread_id: one.threadId }, one.file.name, one.file, { ifAbsent }).catch((error) => {
        if (isRefusal(error, "precondition_failed")) setClashes((before) => [...before, one]);
        else setFaults((before) => [...before, `${one.file.name}: ${explainFailure(error)}`]);
      });
      await queries.invalidateQueries({ queryKey: ["files", one.threadId] });
      setPending((count) => count - 1);
    }
  }
  useEffect(() => {
    const over = new AbortController();
    requests.addEventListener("upload", (event) => send((event as CustomEvent).detail, true), over);
    if (pending > 0) addEventListener("beforeunload", (event) => event.preventDefault(), over);
    return () => over.abort();
  });

  return (
    <>
      {pending > 0 && <Notice tone="live">Uploading {countOf(pending, "file")}…</Notice>}
      {faults.length > 0 && (
        <Notice tone="bad" action={<IconButton icon="close" label="Dismiss" onClick={() => setFaults([])} />}>
          <b>Not uploaded.</b> {faults.join(" ")}
        </Notice>
      )}
      {clashes.length > 0 && pending === 0 && (
        <FormDialog
          title="Replace what is there?"
          submit="Replace"
          danger
          onSubmit={async () => void send(clashes, false)}
          onClose={() => setClashes([])}
        >
          <p>The thread already has {clashes.map(({ file }) => `/${file.name}`).join(", ")}.</p>
        </FormDialog>
      )}
    </>
  );
}
