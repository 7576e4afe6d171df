// The library entry, documented in docs/library.md. All that it exports must keep working, so it
// has types of its own wherever the pipeline's hold more than a caller needs.

import { solveBoard } from "./bee/board.ts";
import * as leaderboard from "./bee/leaderboard.ts";
import { type Chains, solveChains } from "./chains/chains.ts";
import { loadWordList } from "./jobs/list/load.ts";
import { silentReporter } from "./jobs/reporter.ts";
import { defaultSettings } from "./jobs/settings.ts";
import { ENGLISH } from "./rules/alphabet.ts";
import { SCRABBLE_BAG } from "./rules/bag.ts";
import * as bee from "./rules/bee.ts";
import { InputError } from "./rules/input-error.ts";
import type { ScoredRow } from "./rules/row.ts";
import { scoreIn, type TileGame } from "./rules/tile-game.ts";
import { parseAlphabet, parseExclude } from "./rules/typed-alphabet.ts";
import { parseCenter, parsePool } from "./rules/typed-letters.ts";
import { parseRow } from "./rules/typed-row.ts";
import * as search from "./tiles/search/search.ts";
import { type ReadList, readList } from "./words/read-list.ts";
import { isLoss } from "./words/skipped.ts";
import { splitWords } from "./words/word-list.ts";

export type { PuzzleScore, SolvedPuzzle } from "./rules/bee.ts";
export type { Chains, ScoredRow };
export { InputError };

export interface ListOptions {
  /** The list's letters, up to 60, such as `a-zäöüß`. */
  alphabet?: string;
  foldAccents?: boolean;
  keepCapitalized?: boolean;
}

/** A cleaned word list, as `loadList` makes it and every solver takes it. */
export interface List {
  /** Distinct, lower case and sorted. */
  readonly words: readonly string[];
  readonly alphabet: string;
  /** How many entries were no words: names, phrases, and those outside the alphabet. */
  readonly dropped: number;
}

/** Reads `enable`, `scowl`, a file's path, or an array of words. It ignores the settings file. */
export async function loadList(
  source: string | readonly string[],
  { alphabet: letters, foldAccents, keepCapitalized }: ListOptions = {},
): Promise<List> {
  const options = { alphabet: parseAlphabet(letters ?? ENGLISH), foldAccents, keepCapitalized };
  const { text, reading }: ReadList =
    typeof source === "string"
      ? await loadWordList({ ...options, words: source }, defaultSettings(), silentReporter)
      : await readList(Buffer.from(JSON.stringify(source)), options);
  const dropped = reading.skipped.filter(isLoss).reduce((sum, { count }) => sum + count, 0);
  return { words: splitWords(text), alphabet: options.alphabet, dropped };
}

/** Scores any seven letters, typed in any case or order. */
export function scorePuzzle(list: List, letters: string, center: string): bee.SolvedPuzzle {
  const pool = parsePool(letters, list);
  return bee.scorePuzzle(list.words, { letters: pool, center: parseCenter(center, pool, list) });
}

/** The leaderboard. Pools that hold a letter of `exclude`, which is S by default, are left out. */
export function topPuzzles(
  { words, alphabet }: List,
  { limit = 10, exclude }: { limit?: number; exclude?: string } = {},
): { total: number; puzzles: bee.PuzzleScore[] } {
  if (limit !== Number.POSITIVE_INFINITY) checkWhole("limit", limit);
  const board = solveBoard(words, { alphabet, exclude: parseExclude(exclude, alphabet) });
  return { total: board.scores.length, puzzles: leaderboard.topPuzzles(board, limit) };
}

/** Scores a whole or partial row of Scrabble tiles: lower case, with the blanks in capitals. */
export function scoreRow(list: List, row: string): ScoredRow {
  return scoreIn(gameOf(list), parseRow(row, gameOf(list)));
}

/** Searches for a high-scoring row, on this thread. The same steps and seed give the same row. */
export function searchRow(
  list: List,
  { steps = 1_000_000, seed = 1 }: { steps?: number; seed?: number } = {},
): ScoredRow {
  checkWhole("steps", steps);
  checkWhole("seed", seed);
  return scoreIn(gameOf(list), search.searchRow(gameOf(list), { steps, seed }).row);
}

export function longestChains(list: List): Chains {
  return solveChains(list.words);
}

function gameOf({ words, alphabet }: List): TileGame {
  return { words, alphabet, bag: SCRABBLE_BAG };
}

function checkWhole(name: string, value: number): void {
  if (Number.isSafeInteger(value) && value >= 0) return;
  throw new InputError(`${name} is ${value}. Give a whole number of 0 or more.`);
}
