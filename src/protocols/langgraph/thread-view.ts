import { choiceOf } from "../../assistants/choose.ts";
import { Problem } from "../../errors.ts";
import type { ThreadView } from "../../threads/thread-views-sql.ts";
import { MAX_LIST_BYTES, pick } from "./lists.ts";
import type { SdkThread, ThreadSearch } from "./schema/thread.ts";
import { type Reader, stateOf } from "./state.ts";

/** A thread with its state. The state is left out for a credential without the scope `read`. */
export async function toSdkThread(
  reader: Reader,
  thread: ThreadView,
  { state = true, files = true } = {},
): Promise<SdkThread & { thread_id: string }> {
  const { thread_id, status, created_at, updated_at, ttl_minutes } = thread;
  const head =
    state && reader.caller.scopes.includes("read") ? await stateOf(reader, thread, {}, { files }) : undefined;
  const waiting = head?.tasks.filter(({ interrupts }) => interrupts.length > 0) ?? [];
  const error = head?.tasks.at(-1)?.error;
  return {
    ...{ thread_id, status, created_at, updated_at, state_updated_at: updated_at, config: {}, context: {} },
    metadata: { ...thread.metadata, ...choiceOf(thread) },
    values: head?.values ?? {},
    interrupts: Object.fromEntries(waiting.map(({ id, interrupts }) => [id, interrupts])),
    error: typeof error === "string" ? JSON.parse(error) : null,
    ttl: ttl_minutes === null ? undefined : { strategy: "delete", ttl_minutes },
  };
}

/** What lies at a path like `values.messages[-1].content`, or null. */
function valueAt(root: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown => {
    if (Array.isArray(value)) return /^-?\d+$/.test(key) ? value.at(Number(key)) : undefined;
    return value instanceof Object && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  };
  return path.match(/[^.[\]]+/g)?.reduce(step, root) ?? null;
}

/** The threads of a search, without their files. A state is read only if some part of it is asked for. */
export async function toSdkThreads(reader: Reader, threads: ThreadView[], search: ThreadSearch): Promise<SdkThread[]> {
  const { select, extract } = search;
  const asked = [...(select?.length ? select : ["values"]), ...Object.values(extract ?? {})];
  const state = asked.some((field) => /^(values|interrupts|error)/.test(field));
  const shown: SdkThread[] = [];
  let bytes = 0;
  for (const thread of threads) {
    const whole = await toSdkThread(reader, thread, { state, files: false });
    const paths = Object.entries(extract ?? {}).map(([name, path]) => [name, valueAt(whole, path)]);
    shown.push({ ...pick(whole, select), extracted: extract && Object.fromEntries(paths) });
    bytes += JSON.stringify(shown.at(-1)).length;
    if (bytes > MAX_LIST_BYTES) {
      throw new Problem(
        "too_large",
        `These threads' values pass ${MAX_LIST_BYTES / 2 ** 20} MiB. Lower limit, or leave them out with select.`,
      );
    }
  }
  return shown;
}
