// Packs sorted words for the browser, to about half their gzipped size. Each word is written as
// the number of letters that it shares with the word before, then the rest of its letters, then
// `*` if it is common: "0bead*4le3m*" is BEAD, BEADLE and BEAM. Browsers import this file, so it
// imports nothing.

export interface MarkedWords {
  words: string[];
  /** The words that are common, in the same order. */
  common: string[];
}

export function packWords(
  words: readonly string[],
  isCommon: (word: string, index: number) => boolean,
): string {
  let previous = "";
  return words
    .map((word, index) => {
      let shared = 0;
      while (shared < word.length && word[shared] === previous[shared]) shared++;
      previous = word;
      return `${shared}${word.slice(shared)}${isCommon(word, index) ? "*" : ""}`;
    })
    .join("");
}

export function unpackWords(packed: string): MarkedWords {
  const result: MarkedWords = { words: [], common: [] };
  let word = "";
  for (const [, shared, rest, mark] of packed.matchAll(/(\d+)([^\d*]+)(\*?)/g)) {
    word = word.slice(0, Number(shared)) + rest;
    result.words.push(word);
    if (mark) result.common.push(word);
  }
  return result;
}
