// A row is tiles laid side by side, written in lower case with the blanks in capitals. Each distinct
// word of two letters or more in it scores the sum of its tiles, once, at its better appearance.
import type { Bag } from "./bag.ts";

export const MIN_ROW_WORD_LENGTH = 2;

export interface RowWord {
  word: string;
  points: number;
  /** The index in the row of the appearance that counts. */
  start: number;
}

export interface ScoredRow {
  row: string;
  score: number;
  /** By start, then by length. */
  words: RowWord[];
  /** The tiles left in the bag, sorted, with `?` for a blank. */
  unused: string;
}

export function isBlank(tile: string): boolean {
  return tile !== tile.toLowerCase();
}

export function tilePoints(tile: string, bag: Bag): number {
  return isBlank(tile) ? 0 : bag.tiles[tile].points;
}

/** Scores a row that the bag can supply. */
export function scoreRow(row: string, isWord: (text: string) => boolean, bag: Bag): ScoredRow {
  const letters = row.toLowerCase();
  const best = new Map<string, RowWord>();
  for (let start = 0; start < row.length; start++) {
    let points = 0;
    for (let end = start + 1; end <= row.length; end++) {
      points += tilePoints(row[end - 1], bag);
      const word = letters.slice(start, end);
      if (word.length < MIN_ROW_WORD_LENGTH || !isWord(word)) continue;
      if (points > (best.get(word)?.points ?? -1)) best.set(word, { word, points, start });
    }
  }
  const words = [...best.values()].sort(
    (a, b) => a.start - b.start || a.word.length - b.word.length,
  );
  const score = words.reduce((sum, { points }) => sum + points, 0);
  return { row, score, words, unused: unusedTiles(row, bag) };
}

function unusedTiles(row: string, bag: Bag): string {
  const tiles = [...row];
  const left = (count: number, used: string[]): number => Math.max(0, count - used.length);
  const lettered = Object.keys(bag.tiles)
    .sort()
    .map((letter) => {
      const used = tiles.filter((tile) => tile === letter);
      return letter.repeat(left(bag.tiles[letter].count, used));
    });
  return lettered.join("") + "?".repeat(left(bag.blanks, tiles.filter(isBlank)));
}
