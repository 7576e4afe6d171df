// Text that is still there when the player comes back, and that is the same in every tab. Where the
// browser refuses storage, it lasts as long as the page.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Puzzle } from "../../pipeline/rules/bee.ts";
import { SITE } from "../setup.ts";

/** The version of what is stored is part of the key. */
const PREFIX = "wordpeak/1/";

/** What the browser would not store. */
const unsaved = new Map<string, string>();
const watchers = new Set<() => void>();

export function puzzleKey({ letters, center }: Puzzle, name: string): string {
  return `${letters}/${center}/${name}`;
}

/** A key that starts with `site/` is this site's alone, though another may share its host. */
const SITE_PREFIX = `${PREFIX}site${SITE.base}:`;

const fullKey = (key: string): string =>
  key.startsWith("site/") ? SITE_PREFIX + key.slice(5) : PREFIX + key;

/** All that this site can read, but for the tab's own. */
export function storedKeys(): string[] {
  let kept: string[] = [];
  try {
    kept = Object.keys(localStorage);
  } catch {}
  const keys = kept.flatMap((key) => {
    if (key.startsWith(SITE_PREFIX)) return `site/${key.slice(SITE_PREFIX.length)}`;
    return key.startsWith(PREFIX) && !key.includes(":") ? key.slice(PREFIX.length) : [];
  });
  return [...new Set([...keys, ...unsaved.keys()])].filter((key) => !key.startsWith("tab/"));
}

let isOpen: boolean | undefined;

/** False if the browser refuses storage, or has refused any so far. */
export function canStore(): boolean {
  // Tried only once, as each try has the other tabs draw again.
  isOpen ??= tryStoring();
  return isOpen && [...unsaved.keys()].every((key) => key.startsWith("tab/"));
}

function tryStoring(): boolean {
  try {
    localStorage.setItem(`${PREFIX}:probe`, "1");
    localStorage.removeItem(`${PREFIX}:probe`);
    return true;
  } catch {
    return false;
  }
}

/** "" if there is nothing. A key that starts with `tab/` is this tab's alone. */
export function readStorage(key: string): string {
  try {
    return unsaved.get(key) ?? storageOf(key).getItem(fullKey(key)) ?? "";
  } catch {
    return "";
  }
}

/** The change is made to what is stored now, so it cannot undo what another tab has done. */
export function updateStorage(key: string, change: (text: string) => string): void {
  const [before, text] = [readStorage(key), change(readStorage(key))];
  if (text === before) return;
  try {
    if (text) storageOf(key).setItem(fullKey(key), text);
    else storageOf(key).removeItem(fullKey(key));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  tellWatchers();
}

export type Update<Value> = (change: (value: Value) => Value) => void;

/** Draws again whenever anything stored may have changed, in any tab. Gives a count of those times. */
export function useStorageChanges(): number {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const watcher = (): void => setCount((before) => before + 1);
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, []);
  return count;
}

export function useStored(key: string): [string, Update<string>] {
  useStorageChanges();
  return [readStorage(key), (change) => updateStorage(key, change)];
}

/** The same for an object. What is missing from it, or cannot be read, is as in `empty`. */
export function useStoredJson<Value extends object>(
  key: string,
  empty: Value,
): [Value, Update<Value>] {
  const [text, update] = useStored(key);
  return [
    parseJsonOr(text, empty),
    (change) => update((stored) => JSON.stringify(change(parseJsonOr(stored, empty)))),
  ];
}

export function parseJsonOr<Value extends object>(text: string, empty: Value): Value {
  try {
    return text ? { ...empty, ...JSON.parse(text) } : empty;
  } catch {
    return empty;
  }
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
