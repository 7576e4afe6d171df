// Works out any pool from the list's words. The build and the browser both use it, so a pool looks
// the same whether it was drawn ahead or not.
import { indexAnswers } from "../../../pipeline/bee/answers.ts";
import { isPangram, keyOf } from "../../../pipeline/rules/bee.ts";
import { type PackedWords, unpackMarked } from "../../components/marks.ts";
import { SITE } from "../../setup.ts";
import { excludedIn, type Pool, poolFrom } from "./answers.ts";

export interface Pools {
  standard: ReadonlySet<string>;
  poolOf(letters: string): Pool;
}

export function openPools(packed: PackedWords): Pools {
  const { words, marks } = unpackMarked(packed);
  const answersOf = indexAnswers(words, marks, SITE);
  const pangrams = words.filter((word) => isPangram(word, SITE.rules) && !excludedIn(word));
  return {
    standard: new Set(pangrams.map((word) => keyOf(word, SITE.rules))),
    poolOf: (letters) => poolFrom(letters, answersOf(letters)),
  };
}
