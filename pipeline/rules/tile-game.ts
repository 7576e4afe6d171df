import type { Bag } from "./bag.ts";
import { type ScoredRow, scoreRow } from "./row.ts";

/** All that decides what a row is worth. */
export interface TileGame {
  /** Distinct, and sorted by code unit. */
  words: readonly string[];
  /** The letters that the words use and that a blank may stand for. */
  alphabet: string;
  bag: Bag;
}

/** The first word that does not sort before `text`: the word itself, or one that starts with it. */
export function wordAtOrAfter(words: readonly string[], text: string): string | undefined {
  let low = 0;
  for (let high = words.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (words[middle] < text) low = middle + 1;
    else high = middle;
  }
  return words[low];
}

/** Scores a row that the game's bag can supply. */
export function scoreIn({ words, bag }: TileGame, row: string): ScoredRow {
  return scoreRow(row, (text) => wordAtOrAfter(words, text) === text, bag);
}
