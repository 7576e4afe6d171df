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
  let packed = "";
  let previous = "";
  words.forEach((word, index) => {
    const most = Math.min(word.length, previous.length);
    let shared = 0;
    while (shared < most && word.charCodeAt(shared) === previous.charCodeAt(shared)) shared++;
    packed += `${shared}${word.slice(shared)}${isCommon(word, index) ? "*" : ""}`;
    previous = word;
  });
  return packed;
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
