// Finds the pools that are one letter away, for the build and for the lookup.
import { centersOf } from "../../../pipeline/rules/bee.ts";

/** The standard pools that are one letter away: `from` is replaced by each letter in `to`. */
export interface Swap {
  from: string;
  to: [letter: string, pool: string][];
}

/** `pools` has the letters of every standard pool, in order. */
export function indexSwaps(pools: readonly string[]): (letters: string) => Swap[] {
  // Each pool is listed under what remains when one of its letters is removed.
  const byRest = new Map<string, [string, string][]>();
  for (const pool of pools) {
    for (const letter of centersOf(pool)) {
      const rest = pool.replace(letter, "");
      byRest.set(rest, [...(byRest.get(rest) ?? []), [letter, pool]]);
    }
  }
  return (letters) =>
    [...centersOf(letters)].flatMap((from) => {
      const to = byRest.get(letters.replace(from, ""))?.filter(([letter]) => letter !== from);
      return to?.length ? { from, to } : [];
    });
}
