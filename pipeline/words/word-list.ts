import { createHash } from "node:crypto";
import type { Change } from "./changes.ts";
import type { Reading } from "./read-list.ts";

/** A word list, read and cleaned, with the maintainer's additions and removals applied. */
export interface WordList {
  /** Public, so never a path. Additions and removals leave it as it is. */
  name: string;
  credit: string | null;
  /** Distinct, lower case, spelled in the alphabet, and sorted by code unit. */
  words: readonly string[];
  /** The words joined by line feeds, if that is at hand. It is then quicker to use than `words`. */
  text?: string;
  /** SHA-256 of the words, joined by line feeds. */
  hash: string;
  /** True if ENABLE could not be had, and the embedded list stood in. */
  fallback: boolean;
  options: { alphabet: string; exclude: string; foldAccents: boolean; keepCapitalized: boolean };
  /** Says which words are common. They are loaded on demand, as most commands need none. */
  common: { name: string; load: () => Promise<ReadonlySet<string>> } | null;
}

/** A list, with the report of how it came to be. */
export interface TracedWordList extends WordList {
  reading: Reading;
  changes: Change[];
}

export function hashWords(words: readonly string[] | string): string {
  const text = typeof words === "string" ? words : words.join("\n");
  return createHash("sha256").update(text).digest("hex");
}
