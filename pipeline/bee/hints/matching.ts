// Chooses words to fill the slots that are left. Cells are on one side and starts on the other,
// each with its count as capacity, and every word is an edge between its cell and its start. The
// heaviest matching grows by one best augmenting path at a time, found by Bellman-Ford, until no
// path gains anything. First letters share no slot, so each is matched by itself.
import { cellOf, startOf } from "./counts.ts";

export interface Weighted {
  word: string;
  weight: number;
}

/** How many more words a cell or a start can take. It may be Infinity. */
export type Capacity = (slot: string) => number;

/** Keeps rounding from making a cycle of equal weights look like a gain. */
const EPSILON = 1e-9;

export function heaviestMatching(words: readonly Weighted[], capacity: Capacity): string[] {
  const chosen = new Set<Weighted>();
  const used = new Map<string, number>();
  const isFree = (slot: string): boolean => (used.get(slot) ?? 0) < capacity(slot);

  for (let path = bestPath(words, chosen, isFree); path; path = bestPath(words, chosen, isFree)) {
    for (const edge of path) {
      const change = chosen.delete(edge) ? -1 : 1;
      if (change > 0) chosen.add(edge);
      for (const slot of [cellOf(edge.word), startOf(edge.word)]) {
        used.set(slot, (used.get(slot) ?? 0) + change);
      }
    }
  }
  return [...chosen].map(({ word }) => word);
}

/** The best augmenting path: from a free cell to a free start, by unchosen and chosen words in turn. */
function bestPath(
  words: readonly Weighted[],
  chosen: ReadonlySet<Weighted>,
  isFree: (slot: string) => boolean,
): Weighted[] | null {
  const reached = new Map<string, { gain: number; path: Weighted[] }>();
  for (const cell of words.map(({ word }) => cellOf(word)).filter(isFree)) {
    reached.set(cell, { gain: 0, path: [] });
  }
  for (let improved = true; improved; ) {
    improved = false;
    for (const edge of words) {
      const cell = cellOf(edge.word);
      const start = startOf(edge.word);
      const [from, to, sign] = chosen.has(edge) ? [start, cell, -1] : [cell, start, 1];
      const before = reached.get(from);
      if (!before) continue;
      const gain = before.gain + sign * edge.weight;
      if (gain <= (reached.get(to)?.gain ?? -Infinity) + EPSILON) continue;
      reached.set(to, { gain, path: [...before.path, edge] });
      improved = true;
    }
  }
  const ends = words.map(({ word }) => startOf(word)).filter(isFree);
  const [best] = ends.flatMap((start) => reached.get(start) ?? []).sort((a, b) => b.gain - a.gain);
  return best?.gain > 0 ? best.path : null;
}
