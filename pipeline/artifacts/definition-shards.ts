// Definitions are served in a fixed number of small files. A word's file depends on its spelling
// alone, so a change to the list touches only the files of the words that changed.
// Browsers import this file.

export const SHARD_COUNT = 512;

export const LICENSE_PATH = "definitions/license.txt";

/** Every site has this file, with or without definitions. */
export const UNFIT_STARTS_PATH = "unfit-starts.json";

export interface UnfitStarts {
  format: 1;
  /** The first letters of words that a hint must not show, as they read as an offensive word. */
  starts: string[];
}

export type PartOfSpeech = "noun" | "verb" | "adjective" | "adverb";

export interface Sense {
  /** Absent in a maintainer's own definitions. */
  partOfSpeech?: PartOfSpeech;
  /** The word that this one is an inflection of, if it is one. */
  base?: string;
  text: string;
  /** Set on the one sense, if any, that a hint may give: the word's usual sense, if it is clean. */
  isClue?: true;
}

export interface Shard {
  format: 1;
  /** Where the definitions come from, and where to read their license. Empty if not from WordNet. */
  source: string;
  words: Record<string, Sense[]>;
}

export function shardOf(word: string): number {
  let hash = 0;
  for (let i = 0; i < word.length; i++) hash = Math.imul(hash + word.charCodeAt(i), 0x9e3779b1);
  return Math.floor(((hash >>> 0) / 2 ** 32) * SHARD_COUNT);
}

export function shardPath(number: number): string {
  return `definitions/${number}.json`;
}
