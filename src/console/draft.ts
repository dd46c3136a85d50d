// The one way to keep what someone has typed. A draft outlives its dialog, its page and a reload, until it is set to null.
import { useSyncExternalStore } from "react";

const drafts = new Map<string, unknown>();
const listeners = new Set<() => void>();
const keyOf = (name: string): string => `deephost.drafts.${name}`;

export function readDraft<T>(name: string): T | null {
  if (!drafts.has(name)) drafts.set(name, JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null"));
  return drafts.get(name) as T | null;
}

export function writeDraft<T>(name: string, value: T | null): void {
  drafts.set(name, value);
  sessionStorage.removeItem(keyOf(name));
  try {
    if (value !== null) sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // A browser keeps only a few megabytes. A draft past that lasts until the next reload.
  }
  for (const listener of listeners) listener();
}

export function forgetDrafts(): void {
  drafts.clear();
  sessionStorage.clear();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useDraft<T = string>(name: string): [T | null, (value: T | null) => void] {
  return [useSyncExternalStore(subscribe, () => readDraft<T>(name)), (value) => writeDraft(name, value)];
}
