// The one way to edit what a colleague may be editing too. A draft remembers the version that it was begun on, a save
// names that version, and a newer one is shown as a conflict that the person must settle.
import type { ReactNode } from "react";
import { isRefusal } from "../client/index.ts";
import { type Action, isUnsure, useAction } from "./action.ts";
import { readDraft, useDraft } from "./draft.ts";
import type { Merged } from "./merge.ts";
import { Diff } from "./parts/diff.tsx";
import { Notice } from "./parts/feedback.tsx";

export interface Version<T> {
  etag: string;
  value: T;
}

interface Draft<T> {
  base: Version<T>;
  value: T;
}

interface Versioned<T> {
  /** The name under which the draft is kept. */
  draft: string;
  /** Such as "agent". */
  noun: string;
  current: Version<T>;
  /** Reads the newest version, which then becomes `current`. */
  reread(): Promise<Version<T> | undefined>;
  /** Saves with `If-Match: base.etag`, and makes the result `current`. */
  put(value: T, base: Version<T>): Promise<Version<T>>;
  merge(base: T, mine: T, theirs: T): Merged<T>;
  toText(value: T): string;
}

export interface Editor<T> {
  value: T;
  isChanged: boolean;
  change(value: T): void;
  discard(): void;
  save: Action<T>;
  /** To be drawn near the button that saves. */
  conflict: ReactNode;
}

export function useEditor<T>({ draft: name, noun, current, reread, put, merge, toText }: Versioned<T>): Editor<T> {
  const [draft, setDraft] = useDraft<Draft<T>>(name);
  const isSame = (a: T, b: T): boolean => toText(a) === toText(b);
  const keep = (value: T, base: Version<T>): void => setDraft(isSame(value, base.value) ? null : { base, value });
  const isChanged = draft !== null && !isSame(draft.value, current.value);
  // A new version that differs only in what this editor does not show is no conflict.
  const base = draft && isChanged && !isSame(draft.base.value, current.value) ? draft.base : current;

  const save = useAction(async (value: T) => {
    const saved = await put(value, base).catch(async (error) => {
      const isStale = isRefusal(error, "precondition_failed");
      const newest = isStale || isUnsure(error) ? await reread() : undefined;
      // The save has taken effect, and only its reply was lost.
      if (newest && isSame(newest.value, value)) return newest;
      if (!isStale) throw error;
      if (newest && isSame(newest.value, base.value)) return put(value, newest);
      throw new Error(`Nothing was saved, because someone has ${newest ? "changed" : "deleted"} this ${noun}.`);
    });
    const typed = readDraft<Draft<T>>(name)?.value ?? value;
    keep(isSame(typed, value) ? saved.value : typed, saved);
  });
  function settle(value: T): void {
    // The button that was pressed is about to go.
    document.activeElement?.closest("form")?.querySelector<HTMLElement>("[type=submit]")?.focus();
    keep(value, current);
    save.reset();
  }

  const value = draft && isChanged ? draft.value : current.value;
  const merged = base !== current && !save.isPending && merge(base.value, value, current.value);
  const conflict = merged && (
    <section className="conflict stack" aria-label="Conflict">
      <Notice tone="wait">
        <b>Someone has changed this {noun} since you began.</b>{" "}
        {merged.isClean ? "Their change and yours fit together." : "You have both changed the same part."}
      </Notice>
      <Diff title="Their change" before={toText(base.value)} after={toText(current.value)} />
      <div className="row">
        <button type="button" onClick={() => settle(merged.value)}>
          {merged.isClean ? "Keep both changes" : "Keep mine in place of theirs"}
        </button>
        <button type="button" onClick={() => settle(current.value)}>
          Keep only theirs
        </button>
      </div>
    </section>
  );
  return { value, isChanged, change: (next) => keep(next, base), discard: () => settle(current.value), save, conflict };
}

/** An editor's buttons, and what became of the last save. */
export function SaveRow<T>({ editor, saved }: { editor: Editor<T>; saved: string }): ReactNode {
  const { isChanged, save, discard } = editor;
  return (
    <div className="row">
      <button type="submit" className="primary" aria-busy={save.isPending}>
        Save
      </button>
      {isChanged && (
        <button type="button" onClick={discard}>
          Discard changes
        </button>
      )}
      <small role="status">{isChanged ? "Not saved yet. This tab keeps your draft." : save.isDone && saved}</small>
    </div>
  );
}
