// Compares two sets of results. The fields are documented in docs/reference/word-lists.md.
import { unpackWords } from "../../artifacts/front-coding.ts";
import type { Results } from "../../artifacts/schemas.ts";
import { bagKey } from "../../rules/bag.ts";
import { localDay } from "../../rules/days.ts";
import { upgradeRow } from "../../rules/row.ts";
import { isLegalRow, scoreIn, type TileGame } from "../../rules/tile-game.ts";
import { compareSorted } from "../../words/changes.ts";
import { type BeeDiff, compareBee } from "./bee.ts";
import { compareDays, type DaysDiff } from "./days.ts";
import { newlySkipped, type Side, type SkippedEntry } from "./side.ts";

interface WordChanges {
  added: string[];
  removed: string[];
}

export interface DiffSide extends Pick<Results, "list" | "options" | "rules"> {
  tiles: { row: string; score: number; bound: number | null };
  /** The length of the longest chains, and their last words. */
  chains: { length: number; words: string[] };
}

export interface Diff extends BeeDiff, DaysDiff {
  format: 1;
  changed: boolean;
  /** The puzzles that the site leaves out, which do not count as changed. */
  omit: string[];
  skipped: SkippedEntry[];
  old: DiffSide;
  new: DiffSide;
  words: WordChanges;
  /** Words on both lists that became common, or ceased to be. */
  common: WordChanges;
  /** The words that score in the tile record. */
  tileWords: WordChanges;
  /** The last words of the longest chains. */
  chainWords: WordChanges;
  /** The words that either side masks on its pages. */
  masked: string[];
}

export function compareResults(sides: [before: Side, after: Side], omit: string[] = []): Diff {
  const [before, after] = shareRows(...sides);
  const compare = (pick: (side: Results) => string[]): WordChanges => {
    const { onlyAfter, onlyBefore } = compareSorted(pick(before), pick(after));
    return { added: onlyAfter, removed: onlyBefore };
  };
  const words = compare((side) => side.words.words);
  const addedOrRemoved = new Set(words.added.concat(words.removed));
  const haveCommon = before.list.common !== null && after.list.common !== null;
  const common = compare((side) =>
    haveCommon
      ? unpackWords(side.beeWords.packed).common.filter((word) => !addedOrRemoved.has(word))
      : [],
  );
  const old = sideOf(before);
  const current = sideOf(after);
  const fingerprint = ({ list, options, rules, tiles }: DiffSide): string =>
    JSON.stringify([
      list.hash,
      list.common,
      options.alphabet,
      options.exclude,
      rules,
      omit.includes("tiles") ? null : tiles,
    ]);
  const days = compareDays(before, after, localDay());
  const changes = [common.added, common.removed, days.days, days.replaced];
  return {
    format: 1,
    changed: fingerprint(old) !== fingerprint(current) || changes.some(({ length }) => length > 0),
    omit,
    skipped: newlySkipped(...sides),
    ...days,
    old,
    new: current,
    words,
    common,
    ...compareBee(before, after, words),
    tileWords: compare((side) => side.tiles.record.words.map(({ word }) => word).sort()),
    chainWords: compare((side) => sideOf(side).chains.words),
    masked: [
      ...new Set(sides.flatMap(({ masked }) => [...masked.words, ...masked.unlisted])),
    ].sort(),
  };
}

/**
 * Each side's row comes from a search, and one search may have been luckier. So each side gets
 * the better of the two rows. Any difference that remains is caused by the list or the bag.
 */
function shareRows(before: Results, after: Results): [Results, Results] {
  const gameKey = ({ list, options, tiles }: Results): string =>
    [list.hash, options.alphabet, bagKey(tiles.bag)].join();
  // If the list and bag are the same, a better row is the change that we want to report.
  if (gameKey(before) === gameKey(after)) return [before, after];
  const rows = [before, after].map(recordRow);
  const old = withBestOf(rows, before);
  return [old, withBestOf([old.tiles.record.row, ...rows], after)];
}

/** Gives the side the best of these rows as its record. The first row wins a tie. */
function withBestOf(rows: string[], side: Results): Results {
  const { tiles } = side;
  const [best = tiles.record] = rows
    .filter((row) => isLegalRow(gameOf(side), row))
    .map((row) => scoreIn(gameOf(side), row))
    .sort((a, b) => b.score - a.score || b.row.length - a.row.length);
  const bound = best.score > (tiles.bound ?? Infinity) ? null : tiles.bound;
  return { ...side, tiles: { ...tiles, bound, record: { ...tiles.record, ...best } } };
}

/** A stored row may write a Turkish blank i as I. We know such a row by its wrong score. */
function recordRow(side: Results): string {
  const { row, score } = side.tiles.record;
  const holds = isLegalRow(gameOf(side), row) && scoreIn(gameOf(side), row).score === score;
  return holds ? row : upgradeRow(row, side.options.alphabet);
}

function gameOf({ words: { words }, options: { alphabet }, tiles: { bag } }: Results): TileGame {
  return { words, alphabet, bag };
}

function sideOf({ list, options, rules, tiles, chains }: Results): DiffSide {
  return {
    list,
    options,
    rules,
    tiles: { row: tiles.record.row, score: tiles.record.score, bound: tiles.bound },
    chains: { length: chains.length, words: chains.chains.map(({ word }) => word) },
  };
}
