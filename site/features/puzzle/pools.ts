// Scores any pool from the list's words. The build and the browser both use this, so a pool looks
// the same whether or not its page was prerendered.
import { indexAnswers } from "../../../pipeline/bee/answers.ts";
import { centersOf, isPangram, keyOf } from "../../../pipeline/rules/bee.ts";
import { type PackedWords, unpackMarked } from "../../components/marks.ts";
import { excludedIn, SITE } from "../../setup.ts";
import { type Pool, poolFrom } from "./answers.ts";

/** The standard pools that are one letter away: `from` is replaced by each letter in `to`. */
export interface Swap {
  from: string;
  to: [letter: string, pool: string][];
}

export interface Pools {
  swapsOf(letters: string): Swap[];
  poolOf(letters: string): Pool;
}

export function openPools(packed: PackedWords): Pools {
  const { words, marks } = unpackMarked(packed);
  const answersOf = indexAnswers(words, marks, SITE);
  const pangrams = words.filter((word) => isPangram(word, SITE.rules) && !excludedIn(word));
  // Each pool is listed under what remains when one of its letters is removed.
  const byRest = new Map<string, [string, string][]>();
  for (const pool of new Set(pangrams.map((word) => keyOf(word, SITE.rules)).sort())) {
    for (const letter of centersOf(pool)) {
      const rest = pool.replace(letter, "");
      byRest.set(rest, [...(byRest.get(rest) ?? []), [letter, pool]]);
    }
  }
  return {
    swapsOf: (letters) =>
      [...centersOf(letters)].flatMap((from) => {
        const to = byRest.get(letters.replace(from, ""))?.filter(([letter]) => letter !== from);
        return to?.length ? { from, to } : [];
      }),
    poolOf: (letters) => poolFrom(letters, answersOf(letters)),
  };
}
