// Chooses the words that are drawn as bars under a row of tiles.
import type { RowWord } from "../../../pipeline/rules/row.ts";

/** More lanes would make the row too tall for a phone, and more words would crowd it. */
const LANE_COUNT = 3;
const MOST_TRIED = 50;

/** Puts each word, best first, in the first lane that has room for it. The rest are left out. */
export function intoLanes(words: readonly RowWord[]): RowWord[][] {
  const lanes = Array.from({ length: LANE_COUNT }, (): RowWord[] => []);
  // A word also takes the tile after its last, where its points are written.
  const isBefore = (a: RowWord, b: RowWord): boolean => a.start + a.word.length < b.start;
  for (const word of words.toSorted((a, b) => b.points - a.points).slice(0, MOST_TRIED)) {
    const hasRoom = (lane: RowWord[]): boolean =>
      lane.every((other) => isBefore(word, other) || isBefore(other, word));
    lanes.find(hasRoom)?.push(word);
  }
  return lanes;
}
