// What a page carries for its script, so that nothing need be fetched or read back from its text.

import { packWords, unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import type { MarkedAnswer } from "../../../pipeline/rules/bee.ts";
import { backward } from "../../components/masking/masked-word.ts";
import { markAnswer } from "./answers.ts";

/** A masked word is written backward after a `!`, so that search engines find nothing to quote. */
export function packAnswers(answers: readonly MarkedAnswer[]): string {
  const written = answers.map(({ word, masked }) => (masked ? `!${backward(word)}` : word));
  // The words are asked about in order.
  let index = 0;
  return packWords(written, () => answers[index++].common);
}

export function unpackAnswers(packed: string): MarkedAnswer[] {
  const { words, common } = unpackWords(packed);
  const commonWords = new Set(common);
  return words.map((written) => {
    const masked = written.startsWith("!");
    const word = masked ? backward(written.slice(1)) : written;
    return markAnswer(word, commonWords.has(written), masked);
  });
}
