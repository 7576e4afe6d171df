// Splits the words into one file for each letter, so that a page can load the words of one pool.
//
// Each word goes in the file of its rarest letter: QUEEN is under Q. A word uses only its pool's
// letters, so the files of those letters hold all the pool's words, and a page needs to know
// nothing about rarity. The letters that most pools have get the smallest files.
import type { Marks } from "../bee/answers.ts";
import { countLetters } from "../rules/alphabet.ts";
import { packWords } from "./front-coding.ts";
import type { FullResults, LetterWords } from "./schemas.ts";

/** Standard pools have a set of files without the excluded letters, which halves what they load. */
export function splitForPools(
  listed: readonly string[],
  unlisted: readonly string[],
  marks: Marks,
  exclude: string,
): FullResults["letterWords"] {
  const all = splitByLetter(listed, unlisted, marks);
  if (exclude === "") return { standard: all, all };
  const excluded = new RegExp(`[${exclude}]`);
  const isStandard = (word: string): boolean => !excluded.test(word);
  const standard = splitByLetter(listed.filter(isStandard), unlisted.filter(isStandard), marks);
  return { standard, all };
}

/** `listed` and `unlisted` are sorted. A letter that is no word's rarest gets no file. */
export function splitByLetter(
  listed: readonly string[],
  unlisted: readonly string[],
  marks: Marks,
): Record<string, LetterWords> {
  const letters = rarestFirst([...listed, ...unlisted]);
  const placeOf = new Uint8Array(2 ** 16);
  for (const [place, letter] of letters.entries()) placeOf[letter.charCodeAt(0)] = place;
  const groups = new Map<string, Record<"listed" | "unlisted", string[]>>();
  const groupOf = (word: string): Record<"listed" | "unlisted", string[]> => {
    let rarest = letters.length;
    for (let at = 0; at < word.length; at++)
      rarest = Math.min(rarest, placeOf[word.charCodeAt(at)]);
    const letter = letters[rarest];
    const group = groups.get(letter) ?? { listed: [], unlisted: [] };
    groups.set(letter, group);
    return group;
  };
  for (const word of listed) groupOf(word).listed.push(word);
  for (const word of unlisted) groupOf(word).unlisted.push(word);

  const files = Array.from(groups, ([letter, { listed, unlisted }]): [string, LetterWords] => {
    const spellings = listed.flatMap((word) => marks.spellings.get(word) ?? []).sort();
    const words = {
      packed: packWords(listed, (word) => marks.common?.has(word) ?? false),
      spellings: packWords(spellings, () => false),
      bonus: listed.filter((word) => marks.bonus.has(word)),
      masked: listed.filter((word) => marks.masked.has(word)),
      rude: listed.filter((word) => marks.rude.has(word)),
      unlisted: packWords(unlisted, () => false),
    };
    return [letter, words];
  });
  return Object.fromEntries(files.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * Counts are rounded to a power of two, and equal ones go by the alphabet. So two letters that are
 * about as rare do not change places, and exchange their words, whenever a word is added.
 */
function rarestFirst(words: readonly string[]): string[] {
  const counts = countLetters(words);
  const rounded = (letter: string): number => Math.round(Math.log2(counts.get(letter) as number));
  return [...counts.keys()].sort().sort((a, b) => rounded(a) - rounded(b));
}
