import type { Random } from "../../../rules/random.ts";
import type { PieceTable, Walk } from "../piece-table.ts";

/** A row with some tiles taken out, to be laid again around and between the parts that remain. */
export interface Gap {
  /** They may be laid in any order. */
  parts: Walk[];
  /** By kind. */
  free: Int32Array;
  /** A word that may not be spelled again, so that the row must change. */
  banned: number;
}

export const MAX_PARTS = 12;
const NO_BAN = -1;
const LONGEST_RUN = 3;
const LONGEST_KEPT_RUN = 6;

export function wholeBag({ set }: PieceTable): Gap {
  return { parts: [], free: set.counts, banned: NO_BAN };
}

/** Takes out random runs of pieces until at least `tileCount` tiles are free. */
export function cutGap(table: PieceTable, walk: Walk, tileCount: number, random: Random): Gap {
  const { set, firstTile, tiles, firstWord, words } = table;
  const taken = new Set<number>();
  const free = new Int32Array(set.counts.length);
  for (let freed = 0, runs = 0; freed < tileCount && runs < MAX_PARTS - 1; runs++) {
    const start = random.below(walk.length);
    const end = start + 1 + random.below(LONGEST_RUN);
    for (let at = start; at < end && freed < tileCount; at++) {
      const place = at % walk.length;
      if (taken.has(place)) continue;
      taken.add(place);
      for (let tile = firstTile[walk[place]]; tile < firstTile[walk[place] + 1]; tile++, freed++) {
        free[set.kindOf[tiles[tile]]]++;
      }
    }
  }

  const parts: number[][] = [[]];
  walk.forEach((piece, place) => {
    if (!taken.has(place)) parts[parts.length - 1].push(piece);
    else if (!taken.has(place - 1)) parts.push([]);
  });

  const removed = walk[[...taken][random.below(taken.size)]];
  const hasWord = firstWord[removed + 1] > firstWord[removed];
  const banned = hasWord ? words[firstWord[removed + 1] - 1] : NO_BAN;
  return { parts: parts.filter((part) => part.length > 0), free, banned };
}

/** Keeps random runs of pieces from two rows in turn, as far as the bag allows. */
export function crossGap(table: PieceTable, walks: Walk[], tileCount: number, random: Random): Gap {
  const { set, firstTile, tiles } = table;
  const parts: Walk[] = [];
  let free = set.counts;
  for (let turn = 0; turn < MAX_PARTS; turn++) {
    const walk = walks[turn % walks.length];
    const start = random.below(walk.length);
    const part = walk.slice(start, start + 2 + random.below(LONGEST_KEPT_RUN - 1));
    const left = free.slice();
    for (const piece of part) {
      for (let at = firstTile[piece]; at < firstTile[piece + 1]; at++)
        left[set.kindOf[tiles[at]]]--;
    }
    const leftCount = left.reduce((sum, count) => sum + count, 0);
    if (leftCount < tileCount || left.some((count) => count < 0)) continue;
    parts.push(part);
    free = left;
  }
  return { parts, free, banned: NO_BAN };
}
