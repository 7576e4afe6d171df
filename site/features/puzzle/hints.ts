// Hints say how many words there are of each kind, and never which.
import { isPerfectPangram } from "../../../pipeline/rules/bee.ts";

export interface Hints {
  /** The word lengths that occur, shortest first. */
  lengths: number[];
  /** For each first letter, how many words have each of the lengths. */
  grid: { letter: string; counts: number[] }[];
  /** How many words start with each pair of letters. */
  pairs: { pair: string; count: number }[];
  perfectCount: number;
}

/** The words must be sorted. */
export function hintsFor(words: readonly string[]): Hints {
  const lengths = [...new Set(words.map((word) => word.length))].sort((a, b) => a - b);
  const hints: Hints = { lengths, grid: [], pairs: [], perfectCount: 0 };
  for (const word of words) {
    const [letter, pair] = [word[0], word.slice(0, 2)];
    if (hints.grid.at(-1)?.letter !== letter) {
      hints.grid.push({ letter, counts: lengths.map(() => 0) });
    }
    if (hints.pairs.at(-1)?.pair !== pair) hints.pairs.push({ pair, count: 0 });
    hints.grid[hints.grid.length - 1].counts[lengths.indexOf(word.length)]++;
    hints.pairs[hints.pairs.length - 1].count++;
    if (isPerfectPangram(word)) hints.perfectCount++;
  }
  return hints;
}
