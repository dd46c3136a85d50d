import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useCallback, useState } from "react";
import type { FileInfo, FileOwner } from "../../client/index.ts";
import { formatBytes } from "../format.ts";
import { Ask, Dialog } from "../parts/dialog.tsx";
import { Empty, Failure, Loaded } from "../parts/feedback.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Markdown } from "../parts/markdown.tsx";
import { Tabs } from "../parts/page.tsx";
import { PlainText } from "../parts/text.tsx";
import { When } from "../parts/time.tsx";
import { useClient } from "../session.ts";

/** Not SVG, which as a document of this origin could hold a script. */
const IMAGE = /\.(png|jpe?g|gif|webp)$/i;
const VIEWS = ["rendered", "source"] as const;

export function DownloadButton({ owner, path }: { owner: FileOwner; path: string }): ReactNode {
  const client = useClient();
  const download = useMutation({
    async mutationFn(): Promise<void> {
      const href = URL.createObjectURL((await client.files.get(owner, path)).content);
      Object.assign(document.createElement("a"), { href, download: path.split("/").at(-1) }).click();
      URL.revokeObjectURL(href);
    },
  });
  return (
    <>
      <IconButton
        icon="download"
        label={`Download ${path}`}
        aria-busy={download.isPending}
        onClick={() => download.mutate()}
      />
      <Failure error={download.error} />
    </>
  );
}

function Picture({ content, path }: { content: Blob; path: string }): ReactNode {
  const [isBroken, setBroken] = useState(false);
  const attach = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(content);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [content],
  );
  if (isBroken) {
    return (
      <Empty icon="file" title="This image cannot be shown">
        It is damaged, or not what its name says.
      </Empty>
    );
  }
  return <img ref={attach} className="picture" alt={path} onError={() => setBroken(true)} />;
}

function Text({ text, path }: { text: string; path: string }): ReactNode {
  const [view, setView] = useState<(typeof VIEWS)[number]>("rendered");
  if (text === "") return <Empty icon="file" title="This file is empty" />;
  if (text.includes("\0"))
    return (
      <Empty icon="file" title="This is not UTF-8 text">
        Download it to open it.
      </Empty>
    );
  if (!/\.md$/i.test(path)) return <PlainText text={text} />;
  return (
    <>
      <Tabs label="View" tabs={VIEWS} value={view} onChange={setView} />
      {view === "rendered" ? <Markdown text={text} /> : <PlainText text={text} />}
    </>
  );
}

export function FileDialog({ owner, file, onClose }: { owner: FileOwner; file: FileInfo; onClose(): void }): ReactNode {
  const client = useClient();
  const { path } = file;
  const query = useQuery({
    queryKey: ["file", owner, path],
    async queryFn(): Promise<Blob | string> {
      const { content } = await client.files.get(owner, path);
      return IMAGE.test(path) ? content : content.text();
    },
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Dialog title={path} wide onClose={onClose}>
      <div className="row">
        <small className="grow">
          {formatBytes(file.size)} · changed <When at={file.updated_at} />
        </small>
        <DownloadButton owner={owner} path={path} />
        <Ask
          label="Delete the file"
          icon="trash"
          submit="Delete"
          danger
          onSubmit={() => client.files.delete(owner, path).then(onClose)}
        >
          <p>{path} is erased. This cannot be undone.</p>
        </Ask>
      </div>
      <Loaded query={query}>
        {(data) =>
          typeof data === "string" ? <Text text={data} path={path} /> : <Picture content={data} path={path} />
        }
      </Loaded>
    </Dialog>
  );
}
