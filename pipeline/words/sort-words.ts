// Sorts words and finds the repeats. Comparing strings is slow, so a word's next few letters and
// its index are packed into one number, the numbers are sorted, and each run that ties is sorted
// again on the letters after those.
import { MAX_ENTRIES } from "./limits.ts";

export interface SortedWords {
  /** Distinct, and sorted by code unit. */
  words: string[];
  /** The indexes of the words that had appeared before, ascending. */
  repeats: number[];
}

const INDEXES = 2 ** Math.ceil(Math.log2(MAX_ENTRIES + 1));

/** The words must be spelled in the alphabet. If they are in order already, they are not copied. */
export function sortWords(words: string[], alphabet: string): SortedWords {
  if (ascends(words)) return { words, repeats: [] };
  // A letter's digit is its place in the alphabet, from 1. Past the word's end it is 0.
  const base = alphabet.length + 1;
  const perKey = Math.floor(Math.log(Number.MAX_SAFE_INTEGER / INDEXES) / Math.log(base));
  const digits = new Uint8Array(alphabet.charCodeAt(alphabet.length - 1) + 1);
  for (let i = 0; i < alphabet.length; i++) digits[alphabet.charCodeAt(i)] = i + 1;
  const keys = new Float64Array(words.length).map((_, index) => index);
  const sorted: SortedWords = { words: [], repeats: [] };

  const lettersAt = (at: number): number => Math.floor(keys[at] / INDEXES);
  const indexAt = (at: number): number => keys[at] - lettersAt(at) * INDEXES;
  const sortRun = (start: number, end: number, depth: number): void => {
    for (let at = start; at < end; at++) {
      const index = indexAt(at);
      keys[at] = packLetters(words[index], depth, depth + perKey, digits, base) * INDEXES + index;
    }
    keys.subarray(start, end).sort();
    for (let first = start, next = start; first < end; first = next) {
      const letters = lettersAt(first);
      while (next < end && lettersAt(next) === letters) next++;
      const hasEnded = letters % base === 0;
      if (next - first > 1 && !hasEnded) {
        sortRun(first, next, depth + perKey);
        continue;
      }
      sorted.words.push(words[indexAt(first)]);
      for (let at = first + 1; at < next; at++) sorted.repeats.push(indexAt(at));
    }
  };
  sortRun(0, words.length, 0);
  sorted.repeats.sort((a, b) => a - b);
  return sorted;
}

function ascends(words: string[]): boolean {
  for (let i = 1; i < words.length; i++) if (words[i] <= words[i - 1]) return false;
  return true;
}

function packLetters(
  word: string,
  from: number,
  to: number,
  digits: Uint8Array,
  base: number,
): number {
  let packed = 0;
  for (let at = from; at < to; at++) {
    packed = packed * base + (at < word.length ? digits[word.charCodeAt(at)] : 0);
  }
  return packed;
}
