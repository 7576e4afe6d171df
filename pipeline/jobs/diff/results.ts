// Compares two sets of results. Pure. The fields are documented in docs/word-lists.md.
import { unpackWords } from "../../artifacts/front-coding.ts";
import type { Results } from "../../artifacts/schemas.ts";
import { compareSorted } from "../../words/changes.ts";
import { type BeeDiff, compareBee } from "./bee.ts";

interface Turnover {
  added: string[];
  removed: string[];
}

export interface DiffSide extends Pick<Results, "list" | "options"> {
  tiles: { row: string; score: number; bound: number | null };
  /** The length of the longest chains, and their last words. */
  chains: { length: number; words: string[] };
}

export interface Diff extends BeeDiff {
  format: 1;
  changed: boolean;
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

export function compareResults(before: Results, after: Results): Diff {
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
  const essence = ({ list, options, tiles }: DiffSide): string =>
    JSON.stringify([list.hash, list.common, options.alphabet, options.exclude, tiles]);
  return {
    format: 1,
    changed: essence(old) !== essence(current) || common.added.length + common.removed.length > 0,
    old,
    new: current,
    words,
    common,
    ...compareBee(before, after, words),
    tileWords: compare((side) => side.tiles.record.words.map(({ word }) => word).sort()),
    chainWords: compare((side) => sideOf(side).chains.words),
    masked: [...new Set(before.masked.words.concat(after.masked.words))].sort(),
  };
}

function sideOf({ list, options, tiles, chains }: Results): DiffSide {
  return {
    list,
    options,
    tiles: { row: tiles.record.row, score: tiles.record.score, bound: tiles.bound },
    chains: { length: chains.length, words: chains.chains.map(({ word }) => word) },
  };
}
