// Works out any pool from the list's words. The build and the browser both use it, so a pool looks
// the same whether it was drawn ahead or not.
import { indexAnswers } from "../../../pipeline/bee/answers.ts";
import { centersOf, isPangram, keyOf } from "../../../pipeline/rules/bee.ts";
import { type PackedWords, unpackMarked } from "../../components/marks.ts";
import { SITE } from "../../setup.ts";
import { excludedIn, type Pool, poolFrom } from "./answers.ts";

/** The standard pools that another letter makes in place of this one, each after that letter. */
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
