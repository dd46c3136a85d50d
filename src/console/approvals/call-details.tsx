import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Interrupt, isRefusal } from "../../client/index.ts";
import { Diff } from "../parts/diff.tsx";
import { Loading } from "../parts/feedback.tsx";
import { Arguments } from "../parts/text.tsx";
import { useClient } from "../session.ts";

function PendingWrite({
  pending: { thread_id, interrupt_id },
  path,
  content,
}: {
  pending: Interrupt;
  path: string;
  content: string;
}): ReactNode {
  const client = useClient();
  const { data, error } = useQuery({
    queryKey: ["pending-write", interrupt_id],
    queryFn: async () => (await client.files.text({ thread_id }, path)).text,
    // The card goes on showing what was decided on, also once the file is written.
    enabled: ({ state }) => state.status === "pending",
  });
  if (!error) return data === undefined ? <Loading /> : <Diff title={path} before={data} after={content} />;
  const note = isRefusal(error, "not_found") ? "new file" : "what it holds now could not be read";
  return <Diff title={`${path} (${note})`} before="" after={content} />;
}

interface CallDetailsProps {
  tool: string | null;
  args: object;
  /** For a call that has yet to run: its interrupt, in whose thread it would replace the file. */
  pending?: Interrupt;
}

/** All of a call's arguments, with those that change a file as a diff. */
export function CallDetails({ tool, args, pending }: CallDetailsProps): ReactNode {
  const { file_path: path, ...others } = args as Record<string, unknown>;
  const { old_string, new_string, ...besideEdit } = others;
  const { content, ...besideWrite } = others;
  if (typeof path !== "string") return <Arguments args={args} />;
  if (tool === "edit_file" && typeof old_string === "string" && typeof new_string === "string") {
    return (
      <>
        <Diff title={path} before={old_string} after={new_string} />
        <Arguments args={besideEdit} />
      </>
    );
  }
  if (tool === "write_file" && typeof content === "string" && pending) {
    return (
      <>
        <PendingWrite pending={pending} path={path} content={content} />
        <Arguments args={besideWrite} />
      </>
    );
  }
  return <Arguments args={args} />;
}
