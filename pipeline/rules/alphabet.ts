/**
 * An alphabet is a string of distinct lower-case letters in code-unit order, each one composed
 * character. Words, pools and addresses all sort the same way, whatever the machine's locale.
 */
export const ENGLISH = "abcdefghijklmnopqrstuvwxyz";

/** A set of letters must fit the bits of one integer. */
export const MAX_ALPHABET_SIZE = 32;

/** The distinct letters of a word, sorted: the form in which a pool is written. */
export function letterSet(word: string): string {
  return [...new Set(word)].sort().join("");
}

/** Capitals for display, one for one: ß stays ß, where `toUpperCase` would make it SS. */
export function capitals(text: string): string {
  let result = "";
  for (const letter of text) {
    const capital = letter.toUpperCase();
    result += capital.length === letter.length ? capital : letter;
  }
  return result;
}
