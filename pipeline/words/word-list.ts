import { createHash } from "node:crypto";
import type { Decoding } from "../files/text-file.ts";
import type { Rules } from "../rules/bee.ts";

/** For each word that folding changed, all its spellings in the file: `schon` has `schon`, `schön`. */
export type Spellings = Map<string, string[]>;

/** A word list, read and cleaned, with the maintainer's additions and removals applied. */
export interface WordList {
  /** Public, so never a path. Additions and removals leave it as it is. */
  name: string;
  credit: string | null;
  /**
   * The words, joined by line feeds: distinct, spelled in the alphabet, and sorted by code unit.
   * Splitting them takes longer than scoring every puzzle, so it is left to whoever needs it.
   */
  text: string;
  size: number;
  /** SHA-256 of the text. */
  hash: string;
  /** True if ENABLE could not be had, and the embedded list was used instead. */
  fallback: boolean;
  options: {
    alphabet: string;
    exclude: string;
    foldAccents: boolean;
    keepCapitalized: boolean;
    rules: Rules;
  };
  spellings: Spellings;
  /** The words that an add file marks as a bonus only. */
  bonus: ReadonlySet<string>;
  /** How to decode and spell the user's other files, such as the schedule. */
  decoding: Decoding;
  /** Says which words are common. They are loaded on demand, as most commands need none. */
  common: {
    name: string;
    level?: number;
    mostFrequent?: number;
    load: () => Promise<ReadonlySet<string>>;
  } | null;
  /** For a built-in list, SCOWL's words and their levels, less those that the maintainer removes. */
  scowlLevels?: (() => Promise<Map<string, number>>) | null;
}

export function splitWords(text: string): string[] {
  return text === "" ? [] : text.split("\n");
}

export function hashWords(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
