import { type Bag, BLANK } from "./bag.ts";
import { lowerCase } from "./letters.ts";
import { findShortage, isBlank, type ScoredRow, scoreRow } from "./row.ts";

/** All that decides what a row is worth. */
export interface TileGame {
  /** Distinct, and sorted by code unit. */
  words: readonly string[];
  /** The letters that the words use and that a blank may stand for. */
  alphabet: string;
  /** Whether a typed row is read with its accents folded, as the words were. */
  foldAccents?: boolean;
  bag: Bag;
}

/** Where `text` is, or would be, in a sorted list. Any words that start with it begin there. */
export function wordIndex(words: readonly string[], text: string): number {
  let low = 0;
  for (let high = words.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (words[middle] < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The word itself, or else the first that starts with `text`, if there is any such word. */
export function wordAtOrAfter(words: readonly string[], text: string): string | undefined {
  return words[wordIndex(words, text)];
}

/** `words` are sorted. */
export function hasWord(words: readonly string[], text: string): boolean {
  return wordAtOrAfter(words, text) === text;
}

/** Scores a row that the game's bag can supply. */
export function scoreIn({ words, bag, alphabet }: TileGame, row: string): ScoredRow {
  return scoreRow(row, (text) => hasWord(words, text), bag, alphabet);
}

/** Whether the bag can supply a row, with each blank standing for a letter of the alphabet. */
export function isLegalRow({ alphabet, bag }: TileGame, row: string): boolean {
  const isKnown = (tile: string): boolean =>
    !isBlank(tile) || alphabet.includes(lowerCase(tile, alphabet));
  return !row.includes(BLANK) && [...row].every(isKnown) && findShortage(row, bag) === null;
}
