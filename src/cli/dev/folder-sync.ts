import { statSync } from "node:fs";
import { type Client, isRefusal } from "../../client/index.ts";
import { type FolderFile, readAgentFolder } from "../agent-folder.ts";
import { Failure } from "../failure.ts";
import { remark } from "../output.ts";
import { pushFolder } from "../push.ts";

interface Pushed {
  folder: string;
  spec: Buffer;
  /** By the file's place on the server and the time at which it was saved. */
  files: Map<string, FolderFile>;
}

const placeOf = ({ owner, path }: FolderFile): string => JSON.stringify([owner, path]);

/**
 * Gives a function that pushes what has changed in an agent's folder since its last push, and says whether anything
 * had. What the agent has written is replaced only when that file is saved.
 */
export function createFolderSync(client: Client, user: string): (folder: string) => Promise<boolean> {
  const pushed = new Map<string, Pushed>();
  const failed = new Set<string>();

  async function sync(path: string): Promise<boolean> {
    const folder = readAgentFolder(path, { user });
    const last = pushed.get(folder.name);
    if (last && last.folder !== path && statSync(last.folder, { throwIfNoEntry: false })) {
      throw new Failure("input", `${last.folder} is the agent ${folder.name} already. Rename one of the folders.`);
    }
    const files = new Map(folder.files.map((one) => [`${placeOf(one)} ${statSync(one.file).ctimeMs}`, one]));
    const known = new Set([...(last?.files.values() ?? [])].map(placeOf));
    const fresh = [...files].filter(([stamp]) => !last?.files.has(stamp)).map(([, one]) => one);
    const toSend = fresh.map((one) => (known.has(placeOf(one)) ? { ...one, writable: false } : one));
    const { warnings } = await pushFolder(client, { ...folder, files: toSend }, { prune: !last });

    pushed.set(folder.name, { folder: path, spec: folder.spec, files });
    const kept = new Set([...pushed.values()].flatMap((one) => [...one.files.values()].map(placeOf)));
    const gone = [...(last?.files.values() ?? [])].filter((one) => !one.writable && !kept.has(placeOf(one)));
    for (const { owner, path } of gone) {
      await client.files.delete(owner, path).catch((error) => isRefusal(error, "not_found") || Promise.reject(error));
    }
    const isNew = !last?.spec.equals(folder.spec) || fresh.length + gone.length > 0;
    if (isNew) for (const warning of warnings) remark(`Warning: ${warning}`);
    return isNew;
  }

  return async (path) => {
    // Undoing a mistake is news too.
    const hadFailed = failed.has(path);
    failed.add(path);
    const isNew = await sync(path);
    failed.delete(path);
    return isNew || hadFailed;
  };
}
