// Text that is still there when the player comes back, and that is the same in every tab. Where the
// browser refuses storage, it lasts as long as the page.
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
  for (const watcher of watchers) watcher();
}

/** Calls back whenever anything stored may have changed, in any tab. Gives the way to stop. */
export function watchStorage(watcher: () => void): () => void {
  // A page that the Back button restores has heard nothing while it was away.
  const events = ["storage", "pageshow"];
  watchers.add(watcher);
  for (const type of events) addEventListener(type, watcher);
  return () => {
    watchers.delete(watcher);
    for (const type of events) removeEventListener(type, watcher);
  };
}

function storageOf(key: string): Storage {
  return key.startsWith("tab/") ? sessionStorage : localStorage;
}

/** A pasted hints page waits here for the next puzzle that this tab shows. */
export const PASTED_HINTS = "tab/hints-page";

export function handOverHintsPage(text: string): void {
  updateStorage(PASTED_HINTS, () => text);
}
