// Sorts words and finds the repeats. Comparing strings is slow, so a word's next few letters and
// its index are packed into one number, the numbers are sorted, and each run that ties is sorted
// again on the letters after those.
import { MAX_ENTRIES } from "../files/limits.ts";

const INDEXES = 2 ** Math.ceil(Math.log2(MAX_ENTRIES + 1));

/** The distinct words by code unit, and the indexes of the repeats. All must be in the alphabet. */
export function sortWords(given: string[], alphabet: string) {
  const [words, repeats]: [string[], number[]] = [[], []];
  if (given.every((word, at) => at === 0 || given[at - 1] < word)) return { words: given, repeats };
  // A letter's digit is its place in the alphabet, from 1. Past the word's end it is 0.
  const base = alphabet.length + 1;
  const perKey = Math.floor(Math.log(Number.MAX_SAFE_INTEGER / INDEXES) / Math.log(base));
  const digits = new Uint8Array(2 ** 16);
  for (let i = 0; i < alphabet.length; i++) digits[alphabet.charCodeAt(i)] = i + 1;
  const keys = new Float64Array(given.length).map((_, index) => index);

  const lettersAt = (at: number): number => Math.floor(keys[at] / INDEXES);
  const indexAt = (at: number): number => keys[at] - lettersAt(at) * INDEXES;
  const pack = (word: string, from: number): number => {
    let packed = 0;
    for (let at = from; at < from + perKey; at++) {
      packed = packed * base + (at < word.length ? digits[word.charCodeAt(at)] : 0);
    }
    return packed;
  };
  const sortRun = (start: number, end: number, depth: number): void => {
    for (let at = start; at < end; at++) {
      keys[at] = pack(given[indexAt(at)], depth) * INDEXES + indexAt(at);
    }
    keys.subarray(start, end).sort();
    for (let first = start, next = start; first < end; first = next) {
      const letters = lettersAt(first);
      while (next < end && lettersAt(next) === letters) next++;
      if (next - first > 1 && letters % base !== 0) sortRun(first, next, depth + perKey);
      else {
        words.push(given[indexAt(first)]);
        for (let at = first + 1; at < next; at++) repeats.push(indexAt(at));
      }
    }
  };
  sortRun(0, given.length, 0);
  return { words, repeats: repeats.sort((a, b) => a - b) };
}
