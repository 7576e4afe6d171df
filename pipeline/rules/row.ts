// A row is tiles laid side by side, written in lower case with the blanks in capitals. Each
// distinct word of two letters or more in it scores the sum of its tiles, once, at its better
// appearance.

import { type Bag, BLANK, tileCounts } from "./bag.ts";
import { capitalOf, lowerCase } from "./letters.ts";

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

export interface Shortage {
  /** A letter, or `?` for a blank. */
  tile: string;
  used: number;
  held: number;
}

export function coversTile({ word, start }: RowWord, position: number): boolean {
  return start <= position && position < start + word.length;
}

export function isBlank(tile: string): boolean {
  return tile !== tile.toLowerCase();
}

/** The letters that a blank may stand for: those that have a capital in which to write it. */
export function blankLetters(alphabet: string): string[] {
  return [...alphabet].filter((letter) => capitalOf(letter, alphabet));
}

/** The letters that a row spells. It goes tile by tile, so that a last Σ does not become ς. */
export function rowLetters(row: string, alphabet: string): string {
  return Array.from(row, (tile) => lowerCase(tile, alphabet)).join("");
}

/** Rewrites a row from a file of format 1, in which a blank i is written I even in Turkish. */
export function upgradeRow(row: string, alphabet: string): string {
  return row.replaceAll("I", capitalOf("i", alphabet) as string);
}

export function tilePoints(tile: string, bag: Bag): number {
  return isBlank(tile) ? 0 : bag.tiles[tile].points;
}

/** Scores a row that the bag can supply. */
export function scoreRow(
  row: string,
  isWord: (text: string) => boolean,
  bag: Bag,
  alphabet: string,
): ScoredRow {
  const letters = rowLetters(row, alphabet);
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

/** The first tile of a row that the bag runs out of, or null if the bag can supply the row. */
export function findShortage(row: string, bag: Bag): Shortage | null {
  const held = tileCounts(bag);
  for (const [tile, used] of countTiles(row)) {
    if (used > (held.get(tile) ?? 0)) return { tile, used, held: held.get(tile) ?? 0 };
  }
  return null;
}

function unusedTiles(row: string, bag: Bag): string {
  const used = countTiles(row);
  return [...tileCounts(bag)]
    .map(([tile, count]) => tile.repeat(Math.max(0, count - (used.get(tile) ?? 0))))
    .join("");
}

function countTiles(row: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const written of row) {
    const tile = isBlank(written) ? BLANK : written;
    counts.set(tile, (counts.get(tile) ?? 0) + 1);
  }
  return counts;
}
