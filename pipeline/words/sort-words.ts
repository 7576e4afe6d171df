// Sorts words and finds the repeats. Comparing strings is slow on a large list, so this sorts
// numbers instead. A word's number holds its first few letters, as digits, and then its index in
// the list. Words that tie on those letters are sorted again, by the letters that follow.
import { MAX_ENTRIES } from "../files/limits.ts";

/** The room that a number keeps for the index. Dividing by a power of two is exact. */
const INDEX_RANGE = 2 ** Math.ceil(Math.log2(MAX_ENTRIES + 1));

interface SortedWords {
  /** The distinct words, in order of code unit. */
  words: string[];
  /** The index of each word that came earlier in the list too. */
  repeats: number[];
}

/** All the words must be spelled in the alphabet. */
export function sortWords(given: string[], alphabet: string): SortedWords {
  const words: string[] = [];
  const repeats: number[] = [];
  if (given.every((word, at) => at === 0 || given[at - 1] < word)) return { words: given, repeats };

  // A letter's digit is its place in the alphabet, from 1. Past the word's end, the digit is 0.
  const base = alphabet.length + 1;
  const digitOf = new Uint8Array(2 ** 16);
  for (let at = 0; at < alphabet.length; at++) digitOf[alphabet.charCodeAt(at)] = at + 1;
  const digitCount = Math.floor(Math.log(Number.MAX_SAFE_INTEGER / INDEX_RANGE) / Math.log(base));
  const lettersAsNumber = (word: string, from: number): number => {
    let number = 0;
    for (let at = from; at < from + digitCount; at++) {
      number = number * base + (at < word.length ? digitOf[word.charCodeAt(at)] : 0);
    }
    return number;
  };

  const numbers = new Float64Array(given.length).map((_, index) => index);
  const lettersAt = (at: number): number => Math.floor(numbers[at] / INDEX_RANGE);
  const indexAt = (at: number): number => numbers[at] - lettersAt(at) * INDEX_RANGE;
  /** The words from `start` up to `end` have the same first `depth` letters. */
  const sortRange = (start: number, end: number, depth: number): void => {
    for (let at = start; at < end; at++) {
      numbers[at] = lettersAsNumber(given[indexAt(at)], depth) * INDEX_RANGE + indexAt(at);
    }
    numbers.subarray(start, end).sort();
    for (let first = start, next = start; first < end; first = next) {
      const letters = lettersAt(first);
      while (next < end && lettersAt(next) === letters) next++;
      const mayGoOn = letters % base !== 0;
      if (next - first > 1 && mayGoOn) {
        sortRange(first, next, depth + digitCount);
      } else {
        words.push(given[indexAt(first)]);
        for (let at = first + 1; at < next; at++) repeats.push(indexAt(at));
      }
    }
  };
  sortRange(0, given.length, 0);
  return { words, repeats: repeats.sort((a, b) => a - b) };
}
