/**
 * An alphabet is a string of distinct lower-case letters in code-unit order, each one composed
 * character. Words, pools and addresses all sort the same way, whatever the machine's locale.
 */
export const ENGLISH = "abcdefghijklmnopqrstuvwxyz";

/** The solvers keep a set of letters in two 32-bit numbers. */
export const MAX_ALPHABET_SIZE = 60;

/** The distinct letters of a word, sorted: the form in which a pool is written. */
export function letterSet(word: string): string {
  return [...new Set(word)].sort().join("");
}

/** The first character of the text that is not among the letters, if there is one. */
export function firstOutside(text: string, letters: string): string | undefined {
  for (const character of text) if (!letters.includes(character)) return character;
}

/** How often each letter occurs. */
export type LetterCounts = Map<string, number>;

export function countLetters(words: readonly string[]): LetterCounts {
  const byCode = new Uint32Array(2 ** 16);
  for (const word of words) for (let at = 0; at < word.length; at++) byCode[word.charCodeAt(at)]++;
  const counts: LetterCounts = new Map();
  byCode.forEach((count, code) => {
    if (count > 0) counts.set(String.fromCharCode(code), count);
  });
  return counts;
}
