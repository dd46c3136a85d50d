import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { memo, type ReactNode, useRef, useState } from "react";
import { type FileInfo, isRefusal } from "../../client/index.ts";
import { formatBytes } from "../format.ts";
import { FormDialog } from "../parts/dialog.tsx";
import { Empty, Failure, Loaded } from "../parts/feedback.tsx";
import { Icon } from "../parts/icon.tsx";
import { More, paged } from "../parts/paging.tsx";
import { useClient } from "../session.ts";
import { DownloadButton, FileDialog } from "./file-dialog.tsx";

export const Files = memo(function Files({ threadId }: { threadId: string }): ReactNode {
  const client = useClient();
  const owner = { thread_id: threadId };
  const picker = useRef<HTMLInputElement>(null);
  const [viewed, setViewed] = useState<FileInfo>();
  const [clashes, setClashes] = useState<File[]>([]);
  const files = useInfiniteQuery(paged(["files", threadId], client.files.list(owner)));
  const upload = useMutation({
    async mutationFn(chosen: File[]): Promise<void> {
      const faults: string[] = [];
      for (const file of chosen) {
        await client.files.put(owner, file.name, file, { ifAbsent: true }).catch((error) => {
          if (isRefusal(error, "precondition_failed")) setClashes((before) => [...before, file]);
          else faults.push(`${file.name}: ${error.message}`);
        });
      }
      if (faults.length > 0) throw new Error(faults.join(" "));
    },
    onError: () => files.refetch(),
  });
  const replace = (): Promise<unknown> => Promise.all(clashes.map((file) => client.files.put(owner, file.name, file)));

  return (
    <section
      className="stack grow"
      aria-label="Files"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        upload.mutate([...event.dataTransfer.files]);
      }}
    >
      <button type="button" className="drop" aria-busy={upload.isPending} onClick={() => picker.current?.click()}>
        <Icon name={upload.isPending ? "spinner" : "up"} /> Upload files, or drop them here
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          upload.mutate([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      <Failure error={upload.error} />
      <Loaded query={files}>
        {(list) =>
          list.length === 0 ? (
            <Empty icon="file" title="No files yet">
              What you upload and what the agent writes appears here.
            </Empty>
          ) : (
            <ul className="files">
              {list.map((file) => (
                <li key={file.path}>
                  <button type="button" className="quiet" title={file.path} onClick={() => setViewed(file)}>
                    <Icon name="file" />
                    <span className="clip">{file.path}</span>
                    <small>{formatBytes(file.size)}</small>
                  </button>
                  <DownloadButton owner={owner} path={file.path} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <More query={files} />
      {viewed && <FileDialog owner={owner} file={viewed} onClose={() => setViewed(undefined)} />}
      {clashes.length > 0 && !upload.isPending && (
        <FormDialog
          title="Replace what is there?"
          submit="Replace"
          danger
          onSubmit={replace}
          onClose={() => setClashes([])}
        >
          <p>The thread already has {clashes.map(({ name }) => `/${name}`).join(", ")}.</p>
        </FormDialog>
      )}
    </section>
  );
});
