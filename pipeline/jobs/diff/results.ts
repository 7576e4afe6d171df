// Compares two sets of results. Pure. The fields are documented in docs/reference/word-lists.md.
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

interface Turnover {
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
  words: Turnover;
  /** Words on both lists that became common, or ceased to be. */
  common: Turnover;
  /** The words that score in the tile record. */
  tileWords: Turnover;
  /** The last words of the longest chains. */
  chainWords: Turnover;
  /** The words that either side masks on its pages. */
  masked: string[];
}

export function compareResults(sides: [before: Side, after: Side], omit: string[] = []): Diff {
  const [before, after] = shareRows(...sides);
  const compare = (pick: (side: Results) => string[]): Turnover => {
    const { onlyAfter, onlyBefore } = compareSorted(pick(before), pick(after));
    return { added: onlyAfter, removed: onlyBefore };
  };
  const words = compare((side) => side.words.words);
  const moved = new Set(words.added.concat(words.removed));
  const haveCommon = before.list.common !== null && after.list.common !== null;
  const common = compare((side) =>
    haveCommon ? unpackWords(side.beeWords.packed).common.filter((word) => !moved.has(word)) : [],
  );
  const [old, current] = [sideOf(before), sideOf(after)];
  const essence = ({ list, options, rules, tiles }: DiffSide): string =>
    JSON.stringify([
      list.hash,
      list.common,
      options.alphabet,
      options.exclude,
      rules,
      omit.includes("tiles") || tiles,
    ]);
  const days = compareDays(before, after, localDay());
  const changes = [common.added, common.removed, days.days, days.replaced];
  return {
    format: 1,
    changed: essence(old) !== essence(current) || changes.some(({ length }) => length > 0),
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
 * Each side's row comes from a search, which may have been the luckier one. So both sides are
 * scored on both rows, and what differs then is due to the list or the bag.
 */
function shareRows(before: Results, after: Results): [Results, Results] {
  const rules = ({ list, options, tiles }: Results): string =>
    [list.hash, options.alphabet, bagKey(tiles.bag)].join();
  // In one game, a better row is the very change to report.
  if (rules(before) === rules(after)) return [before, after];
  const rows = [before, after].map(recordRow);
  const old = withBestOf(rows, before);
  return [old, withBestOf([old.tiles.record.row, ...rows], after)];
}

/** Of equal rows, the first. */
function withBestOf(rows: string[], side: Results): Results {
  const { tiles } = side;
  const [best = tiles.record] = rows
    .filter((row) => isLegalRow(gameOf(side), row))
    .map((row) => scoreIn(gameOf(side), row))
    .sort((a, b) => b.score - a.score || b.row.length - a.row.length);
  const bound = best.score > (tiles.bound ?? Infinity) ? null : tiles.bound;
  return { ...side, tiles: { ...tiles, bound, record: { ...tiles.record, ...best } } };
}

/** Older artifacts wrote a Turkish blank i as I. Such a row no longer gives its stated score. */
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
