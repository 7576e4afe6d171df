// Text that is still there when the player comes back, and that is the same in every tab. Where the
// browser refuses storage, it lasts as long as the page.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Puzzle } from "../../pipeline/rules/bee.ts";

/** The version of what is stored is part of the key. */
const PREFIX = "wordpeak/1/";

/** What the browser would not store. */
const unsaved = new Map<string, string>();
const watchers = new Set<() => void>();

export function puzzleKey({ letters, center }: Puzzle, name: string): string {
  return `${letters}/${center}/${name}`;
}

/** "" if there is nothing. A key that starts with `tab/` is this tab's alone. */
export function readStorage(key: string): string {
  try {
    return unsaved.get(key) ?? storageOf(key).getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/** The change is made to what is stored now, so it cannot undo what another tab has done. */
export function updateStorage(key: string, change: (text: string) => string): void {
  const text = change(readStorage(key));
  try {
    if (text) storageOf(key).setItem(PREFIX + key, text);
    else storageOf(key).removeItem(PREFIX + key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  tellWatchers();
}

export type Update<Value> = (change: (value: Value) => Value) => void;

/** Stored text, which follows changes in any tab. */
export function useStored(key: string): [string, Update<string>] {
  const [, setSeen] = useState(() => readStorage(key));
  useLayoutEffect(() => {
    const watcher = (): void => setSeen(readStorage(key));
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, [key]);
  return [readStorage(key), (change) => updateStorage(key, change)];
}

/** The same for an object. What is missing from it, or cannot be read, is as in `empty`. */
export function useStoredJson<Value extends object>(
  key: string,
  empty: Value,
): [Value, Update<Value>] {
  const [text, update] = useStored(key);
  const parse = (stored: string): Value => {
    try {
      return { ...empty, ...JSON.parse(stored) };
    } catch {
      return empty;
    }
  };
  return [parse(text), (change) => update((stored) => JSON.stringify(change(parse(stored))))];
}

function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

// A page that the Back button restores has heard nothing while it was away.
for (const type of ["storage", "pageshow"]) globalThis.addEventListener?.(type, tellWatchers);

function storageOf(key: string): Storage {
  return key.startsWith("tab/") ? sessionStorage : localStorage;
}

/** A pasted hints page waits here for the next puzzle that this tab shows. */
export const PASTED_HINTS = "tab/hints-page";

export function handOverHintsPage(text: string): void {
  updateStorage(PASTED_HINTS, () => text);
}
