// The browser's storage, as text by key. If the browser refuses to store, the text lasts as long as
// the page. A key that starts with `tab/` belongs to this tab, and one that starts with `site/` to
// this site. All other keys are shared by the sites on one host.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Puzzle } from "../../pipeline/rules/bee.ts";
import { SITE } from "../setup.ts";

/** The version of what is stored is part of the key. */
const PREFIX = "wordpeak/1/";

/** A preview reads nothing that is stored, and stores nothing. */
export const IS_PREVIEW = new URLSearchParams(globalThis.location?.search).has("preview");

/** What the browser would not store. */
const unsaved = new Map<string, string>();
const watchers = new Set<() => void>();

export const NO_PUZZLE: Puzzle = { letters: "", center: "" };

export function puzzleKey({ letters, center }: Puzzle, name: string): string {
  return `${letters}/${center}/${name}`;
}

const SITE_PREFIX = `${PREFIX}site${SITE.base}:`;

const fullKey = (key: string): string =>
  key.startsWith("site/") ? SITE_PREFIX + key.slice(5) : PREFIX + key;

/** All the keys that this site can read, except those that start with `tab/`. */
export function storedKeys(): string[] {
  let kept: string[] = [];
  try {
    kept = Object.keys(storageOf(""));
  } catch {}
  const keys = kept.flatMap((key) => {
    if (key.startsWith(SITE_PREFIX)) return `site/${key.slice(SITE_PREFIX.length)}`;
    return key.startsWith(PREFIX) && !key.includes(":") ? key.slice(PREFIX.length) : [];
  });
  return [...new Set([...keys, ...unsaved.keys()])].filter((key) => !key.startsWith("tab/"));
}

let isAvailable: boolean | undefined;

/** False if the browser refuses storage, or has refused any so far. */
export function canStore(): boolean {
  // This is tried only once, because each write makes the other tabs render again.
  isAvailable ??= tryStoring();
  return isAvailable && [...unsaved.keys()].every((key) => key.startsWith("tab/"));
}

function tryStoring(): boolean {
  try {
    storageOf("").setItem(`${PREFIX}:probe`, "1");
    storageOf("").removeItem(`${PREFIX}:probe`);
    return true;
  } catch {
    return false;
  }
}

/** Returns "" if nothing is stored. */
export function readStorage(key: string): string {
  try {
    return unsaved.get(key) ?? storageOf(key).getItem(fullKey(key)) ?? "";
  } catch {
    return "";
  }
}

/** The change is made to what is stored now, so it cannot undo what another tab has done. */
export function updateStorage(key: string, change: (text: string) => string): void {
  const before = readStorage(key);
  const text = change(before);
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

/** Renders the component again whenever anything stored may have changed, in any tab. */
export function useStorageChanges(): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => {
    const watcher = (): void => setCount((before) => before + 1);
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, []);
}

export function useStored(key: string): [string, Update<string>] {
  useStorageChanges();
  return [readStorage(key), (change) => updateStorage(key, change)];
}

/** Like `useStored`, for an object that is stored as JSON. */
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

/** Fields that the JSON lacks are taken from `empty`. Text that is not JSON gives `empty` itself. */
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

// A page that the Back button restores has missed the storage events since it was left.
for (const type of ["storage", "pageshow"]) globalThis.addEventListener?.(type, tellWatchers);

/** Throws if the browser refuses storage, and likewise in a preview. */
function storageOf(key: string): Storage {
  if (IS_PREVIEW) throw new Error("A preview has no storage.");
  return key.startsWith("tab/") ? sessionStorage : localStorage;
}

/** A pasted hints page waits here for the next puzzle that this tab shows. */
export const PASTED_HINTS = "tab/hints-page";

export function handOverHintsPage(text: string): void {
  updateStorage(PASTED_HINTS, () => text);
}
