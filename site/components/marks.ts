import { unpackWords } from "../../pipeline/artifacts/front-coding.ts";
import type { Results } from "../../pipeline/artifacts/schemas.ts";
import type { Marks } from "../../pipeline/bee/answers.ts";
import { SITE, spell } from "../setup.ts";

export interface PackedWords {
  beeWords: Results["beeWords"];
  masked: Pick<Results["masked"], "words" | "rude">;
}

/** The words that some puzzle accepts, and all that is known of them. */
export function unpackMarked({ beeWords, masked }: PackedWords): { words: string[]; marks: Marks } {
  const { words, common } = unpackWords(beeWords.packed);
  const spellings = new Map<string, string[]>();
  for (const form of unpackWords(beeWords.spellings).words) {
    const word = spell(form);
    spellings.set(word, [...(spellings.get(word) ?? []), form]);
  }
  const marks = {
    common: SITE.hasCommon ? new Set(common) : null,
    masked: new Set(masked.words),
    rude: new Set(masked.rude),
    bonus: new Set(beeWords.bonus),
    spellings,
  };
  return { words, marks };
}
