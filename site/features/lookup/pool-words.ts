import { type MarkedAnswer, markAnswer } from "../../../pipeline/bee/answers.ts";
import { firstLacking, keyOf } from "../../../pipeline/rules/bee.ts";
import { unpackMarked } from "../../components/marks.ts";
import { SITE } from "../../setup.ts";
import { fetchLetterFiles } from "./letter-files.ts";

/** The list's words that a pool can make, or with "unlisted", the game's bonus words from SCOWL. */
export async function fetchPoolWords(
  letters: string,
  kind: "listed" | "unlisted" = "listed",
): Promise<MarkedAnswer[]> {
  const otherLetter = new RegExp(`[^${letters}]`);
  const fits = (word: string): boolean =>
    !otherLetter.test(word) &&
    (SITE.rules.reuse || !firstLacking(keyOf(word, SITE.rules), letters));
  return (await fetchLetterFiles(letters)).flatMap((file) => {
    const { words, marks } = unpackMarked({
      beeWords: { ...file, packed: kind === "listed" ? file.packed : file.unlisted },
      masked: { words: file.masked, rude: file.rude },
    });
    return words.filter(fits).map((word) => markAnswer(word, marks, SITE.rules));
  });
}
