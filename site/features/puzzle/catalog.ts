// Works out any pool from the list's words. The build and the browser both use it, so a pool looks
// the same whether it was drawn ahead or not.
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { indexPoolWords } from "../../../pipeline/artifacts/pool-words.ts";
import type { Results } from "../../../pipeline/artifacts/schemas.ts";
import { letterSet } from "../../../pipeline/rules/alphabet.ts";
import { isPangram } from "../../../pipeline/rules/bee.ts";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { SITE } from "../../setup.ts";
import { excludedIn, markAnswer, type Pool, poolFrom } from "./answers.ts";

export interface Catalog {
  standardPools: ReadonlySet<string>;
  poolOf(letters: string): Pool;
}

export function openCatalog({ beeWords, masked }: Pick<Results, "beeWords" | "masked">): Catalog {
  const { words, common } = unpackWords(beeWords.packed);
  const [commonWords, maskedWords] = [new Set(common), new Set(masked.words)];
  const wordsOf = indexPoolWords(words);
  const mark = (word: string) =>
    markAnswer(word, !SITE.hasCommon || commonWords.has(word), maskedWords.has(word));
  return {
    standardPools: new Set(
      words.filter((word) => isPangram(word) && !excludedIn(word)).map(letterSet),
    ),
    poolOf: (letters) => poolFrom(letters, wordsOf(letters).map(mark)),
  };
}

export async function fetchCatalog(): Promise<Catalog> {
  return openCatalog(await fetchArtifacts("beeWords", "masked"));
}
