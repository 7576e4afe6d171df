// Says whether a row may be called optimal, or only the best known.
// A `bound` here is always one that the checker has passed, or null.
import { formatNumber } from "./wording.ts";

/** A row is optimal only if it meets a checked bound. */
export function isOptimal(score: number, bound: number | null): boolean {
  return score === bound;
}

/** `ours` means that one of the `others`, the scores of other people's rows, is higher. */
export function standingOf(
  score: number,
  bound: number | null,
  others: number[],
): "optimal" | "best" | "ours" {
  if (isOptimal(score, bound)) return "optimal";
  return others.some((other) => other > score) ? "ours" : "best";
}

/** The words that follow a score. */
export function verdict(score: number, bound: number | null, others: number[] = []): string {
  const standing = standingOf(score, bound, others);
  if (standing === "optimal") return "proven optimal";
  const best = standing === "ours" ? "the best that our search has found" : "the best known to us";
  return bound === null ? best : `${best}; no row can beat ${formatNumber(bound)}`;
}

/** The same for a record that has other people's rows beside it, as in the tiles artifact. */
export function verdictOf(tiles: {
  record: { score: number };
  bound: number | null;
  comparisons: { score: number }[];
}): string {
  const others = tiles.comparisons.map(({ score }) => score);
  return verdict(tiles.record.score, tiles.bound, others);
}
