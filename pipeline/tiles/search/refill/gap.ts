// Makes gaps for the beam search to fill. A gap is a row with some tiles taken out. The free tiles
// are laid again around and between the segments that remain.
import type { Random } from "../../../rules/random.ts";
import type { PieceTable, Walk } from "../piece-table.ts";

export interface Gap {
  /** The segments that are kept. They may be laid in any order. */
  segments: Walk[];
  /** How many tiles of each kind are free. */
  free: Int32Array;
  /** A word that may not be spelled again, so that the row must change. */
  banned: number;
}

export const MAX_SEGMENTS = 12;
const NO_BAN = -1;
/** The most pieces in one run that is taken out, and in one segment that `crossGap` keeps. */
const LONGEST_RUN = 3;
const LONGEST_SEGMENT = 6;

export function wholeBag({ set }: PieceTable): Gap {
  return { segments: [], free: set.counts, banned: NO_BAN };
}

/** Takes out random runs of pieces until at least `tileCount` tiles are free. */
export function cutGap(table: PieceTable, walk: Walk, tileCount: number, random: Random): Gap {
  const { set, firstTile, tiles, firstWord, words } = table;
  const taken = new Set<number>();
  const free = new Int32Array(set.counts.length);
  for (let freed = 0, runs = 0; freed < tileCount && runs < MAX_SEGMENTS - 1; runs++) {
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

  const segments: number[][] = [[]];
  walk.forEach((piece, place) => {
    if (!taken.has(place)) segments[segments.length - 1].push(piece);
    else if (!taken.has(place - 1)) segments.push([]);
  });

  const removed = walk[[...taken][random.below(taken.size)]];
  const hasWord = firstWord[removed + 1] > firstWord[removed];
  const banned = hasWord ? words[firstWord[removed + 1] - 1] : NO_BAN;
  return { segments: segments.filter((segment) => segment.length > 0), free, banned };
}

/** Keeps random segments of two rows by turns, as long as `tileCount` tiles stay free. */
export function crossGap(table: PieceTable, walks: Walk[], tileCount: number, random: Random): Gap {
  const { set, firstTile, tiles } = table;
  const segments: Walk[] = [];
  let free = set.counts;
  for (let turn = 0; turn < MAX_SEGMENTS; turn++) {
    const walk = walks[turn % walks.length];
    const start = random.below(walk.length);
    const segment = walk.slice(start, start + 2 + random.below(LONGEST_SEGMENT - 1));
    const left = free.slice();
    for (const piece of segment) {
      for (let at = firstTile[piece]; at < firstTile[piece + 1]; at++)
        left[set.kindOf[tiles[at]]]--;
    }
    const leftCount = left.reduce((sum, count) => sum + count, 0);
    if (leftCount < tileCount || left.some((count) => count < 0)) continue;
    segments.push(segment);
    free = left;
  }
  return { segments, free, banned: NO_BAN };
}
