// The library entry, documented in docs/reference/library.md. All that it exports must keep working, so it
// has types of its own wherever the pipeline's hold more than a caller needs.

import { type FoundPuzzle, foundPuzzle, type Query, viewOf } from "./bee/search/query.ts";
import { findTop } from "./bee/top.ts";
import { type Chains, solveChains } from "./chains/chains.ts";
import { checkEntries } from "./files/limits.ts";
import { inEnglish } from "./files/messages.ts";
import { builtInOffensive } from "./masking/marks.ts";
import { checkBag } from "./records/bag-file.ts";
import { silentReporter } from "./reporter.ts";
import { ENGLISH } from "./rules/alphabet.ts";
import { type Bag, parseBagName, SCRABBLE_BAG } from "./rules/bag.ts";
import * as bee from "./rules/bee.ts";
import { parseRules } from "./rules/given-rules.ts";
import { attempt, InputError, Mistake } from "./rules/input-error.ts";
import type { ScoredRow } from "./rules/row.ts";
import { scoreIn, type TileGame } from "./rules/tile-game.ts";
import { parseAlphabet, parseExclude } from "./rules/typed-alphabet.ts";
import { parseCenter, parsePool } from "./rules/typed-letters.ts";
import { parseRow } from "./rules/typed-row.ts";
import { defaultSettings } from "./settings/settings.ts";
import * as search from "./tiles/search/methods.ts";
import { cleanEntries } from "./words/clean.ts";
import { loadWordList } from "./words/load.ts";
import { COMMON_LEVEL, readScowl } from "./words/scowl.ts";
import { isLoss, type Skipped } from "./words/skipped.ts";
import { builtIn } from "./words/source.ts";
import { splitWords, type WordList } from "./words/word-list.ts";

export type { PuzzleScore, Rules, SolvedPuzzle } from "./rules/bee.ts";
export type { Bag, Chains, ScoredRow };
export { InputError };

/** `enable`, `scowl`, a file's path, or an array of words. */
type Source = string | readonly string[];

export interface ListOptions {
  /** The list's letters, up to 60, such as `a-zäöüß`. */
  alphabet?: string;
  foldAccents?: boolean;
  keepCapitalized?: boolean;
  /** Where a table's words are: a heading, a number from 1, or `all`. */
  column?: string | number;
  /** Of a file that is not UTF-8. */
  encoding?: string;
  /** Whether a Hunspell dictionary's stems are expanded by its `.aff` file. */
  expandAffixes?: boolean;
  /** Says which words are common. */
  common?: Source;
}

/** A cleaned word list, as `loadList` makes it and every solver takes it. */
export interface List {
  /** Distinct, lower case and sorted. */
  readonly words: readonly string[];
  readonly alphabet: string;
  /** How many entries were not words: names, phrases, and those outside the alphabet. */
  readonly dropped: number;
  /** The words that are common, if the list is a built-in one or was told which are. */
  readonly common?: readonly string[];
  /** Whether letters and rows are read with their accents folded, as the words were. */
  readonly foldAccents?: boolean;
}

export interface RulesOption {
  /** `bee`, the default, or `wheel`; or fields, of which any that is left out is the bee's. */
  rules?: string | Partial<bee.Rules>;
}

/** The options of `top`, as docs/reference/leaderboard.md has them. `skip` holds pools. */
export interface TopOptions extends Omit<Query, "all">, RulesOption {
  /** Pools that hold any of these letters are left out. It is S by default. */
  exclude?: string;
}

/** The optional fields are absent when the options are just `limit`, `exclude` and `rules`. */
export interface Top {
  total: number;
  matches?: number;
  page?: number;
  pageCount?: number;
  puzzles: (bee.PuzzleScore & Partial<FoundPuzzle>)[];
}

export interface BagOption {
  /** A set's name, such as `french`, or its tiles. It is English Scrabble's by default. */
  bag?: string | Bag;
}

const WHOLE_NUMBERS = /^(limit|sample|seed|page|m(in|ax)(Score|Words|Pangrams))$/;

/** Reads and cleans a list. It ignores the settings file. */
export async function loadList(
  source: Source,
  { common: commonSource, ...given }: ListOptions = {},
): Promise<List> {
  const options = { ...given, alphabet: parseAlphabet(given.alphabet ?? ENGLISH) };
  const { words, skipped, common: own } = await read(source, options);
  const common = await (commonSource === undefined
    ? own?.load()
    : readCommon(commonSource, options));
  return {
    words,
    alphabet: options.alphabet,
    dropped: skipped.filter(isLoss).reduce((sum, { count }) => sum + count, 0),
    ...(common && { common: words.filter((word) => common.has(word)) }),
    ...(options.foldAccents && { foldAccents: true }),
  };
}

/** Scores any pool's letters, typed in any case or order, on all the words or the common ones. */
export function scorePuzzle(
  list: List,
  letters: string,
  center: string,
  { common, rules }: RulesOption & { common?: boolean } = {},
): bee.SolvedPuzzle {
  const options = { ...list, rules: parseRules(rules) };
  const pool = explained(() => parsePool(letters, options));
  const puzzle = { letters: pool, center: explained(() => parseCenter(center, pool, list)) };
  return bee.scorePuzzle(common ? commonOf(list) : list.words, puzzle, options.rules);
}

/** The leaderboard, or a search of it. */
export function topPuzzles(list: List, { exclude, rules, ...query }: TopOptions = {}): Top {
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined || (name === "limit" && value === Infinity)) continue;
    if (WHOLE_NUMBERS.test(name)) checkWhole(name, value as number, name === "page" ? 1 : 0);
  }
  const { words, alphabet, foldAccents } = list;
  const options = {
    alphabet,
    foldAccents,
    exclude: parseExclude(exclude, alphabet),
    rules: parseRules(rules),
  };
  const common = viewOf(query).common ? new Set(commonOf(list)) : null;
  const skip = query.skip?.map((pool) => explained(() => parsePool(pool, options)));
  const marks = common || query.sample ? { ...builtInOffensive(options, {}), common } : undefined;
  const top = explained(() => findTop(words, options, { ...query, skip }, marks));
  if ("puzzles" in top) return top;
  const { lines, ...counts } = top;
  return { ...counts, puzzles: lines.map(foundPuzzle) };
}

/** Scores a whole or partial row of tiles: lower case, with the blanks in capitals. */
export function scoreRow(list: List, row: string, { bag }: BagOption = {}): ScoredRow {
  const game = gameOf(list, bag);
  return scoreIn(
    game,
    explained(() => parseRow(row, game)),
  );
}

/** Searches for a high-scoring row, on this thread. The same steps and seed give the same row. */
export function searchRow(
  list: List,
  { steps = 1_000_000, seed = 1, bag }: BagOption & { steps?: number; seed?: number } = {},
): ScoredRow {
  checkWhole("steps", steps);
  checkWhole("seed", seed);
  const game = gameOf(list, bag);
  return scoreIn(game, search.searchOrGreedy(game, { steps, seed }).row);
}

export function longestChains(list: List): Chains {
  return solveChains(list.words);
}

/** Turns a Mistake, which holds only a code, into an InputError with an English sentence. */
function explained<T>(read: () => T): T {
  const result = attempt(read);
  if (result instanceof Mistake) throw new InputError(inEnglish(result, 'Set exclude to "".'));
  return result;
}

type Reading = ListOptions & { alphabet: string };

async function read(
  source: Source,
  options: Reading,
): Promise<{ words: string[]; skipped: Skipped[]; common?: WordList["common"] }> {
  if (typeof source === "string") {
    const list = await loadWordList(
      { ...options, words: source },
      defaultSettings(),
      silentReporter,
    );
    return { words: splitWords(list.text), skipped: list.reading.skipped, common: list.common };
  }
  if (!Array.isArray(source) || source.some((word) => typeof word !== "string")) {
    throw new InputError("A list must be a name, a path or an array of strings.");
  }
  checkEntries(source.length, "The list");
  const entries = source.map((text, at) => ({ text: text.trim(), line: at + 1 }));
  return cleanEntries(
    entries.filter(({ text }) => text !== ""),
    options,
  );
}

/** As in the settings, `scowl` stands for its common levels alone. */
async function readCommon(source: Source, options: Reading): Promise<Set<string>> {
  if (typeof source === "string" && builtIn(source) === "scowl") {
    const { text } = readScowl({ keepCapitalized: false, ...options }, COMMON_LEVEL);
    return new Set(splitWords(text));
  }
  return new Set((await read(source, { ...options, column: undefined })).words);
}

function gameOf({ words, alphabet, foldAccents }: List, bag: BagOption["bag"]): TileGame {
  const list = { words, alphabet, foldAccents };
  if (bag === undefined) return { ...list, bag: SCRABBLE_BAG };
  if (typeof bag === "string") return { ...list, bag: parseBagName(bag) };
  return { ...list, bag: checkBag(bag, alphabet) };
}

function commonOf({ common }: List): readonly string[] {
  if (common) return common;
  throw new InputError("This list does not say which words are common. Load it with `common`.");
}

function checkWhole(name: string, value: number, least = 0): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw new InputError(`${name} is ${value}. Give a whole number of ${least} or more.`);
}
