// A trie of every letter and every prefix of a word. A state is one of these prefixes, together
// with the places of its blanks.
import { MIN_ROW_WORD_LENGTH } from "../../rules/row.ts";
import { firstChildren } from "./states.ts";

/**
 * Each array is indexed by prefix. Prefix 0 is the empty one. Shorter prefixes come first, and
 * siblings are adjacent.
 */
export interface Prefixes {
  size: number;
  /** The prefix without its last letter. */
  parent: Int32Array;
  /** Its longest proper suffix that is also a prefix. */
  link: Int32Array;
  /** Its children run from `first[prefix]` up to `first[prefix + 1]`. */
  first: Int32Array;
  /** The index of its last letter. */
  letter: Uint8Array;
  length: Uint16Array;
  /** The index of the word that it spells, or -1. */
  word: Int32Array;
}

/** The letters must be sorted. */
export function listPrefixes(words: string[], letters: string[]): Prefixes {
  const capacity = words.reduce((sum, { length }) => sum + length, 1 + letters.length);
  const parents = new Int32Array(capacity);
  const letter = new Uint8Array(capacity);
  const length = new Uint16Array(capacity);
  const indexOfCode = new Uint8Array(2 ** 16);
  let size = 1;
  const add = (parent: number, letterIndex: number): void => {
    parents[size] = parent;
    letter[size] = letterIndex;
    length[size++] = length[parent] + 1;
  };
  letters.forEach((one, index) => {
    indexOfCode[one.charCodeAt(0)] = index;
    add(0, index);
  });

  // Read all the words one letter further in each round. In sorted order, the words that share a
  // prefix are adjacent, so a prefix is new unless it is the one that was added last.
  const reached = Int32Array.from(words, (word) => 1 + indexOfCode[word.charCodeAt(0)]);
  let unfinished = [...words.keys()].sort((a, b) => (words[a] < words[b] ? -1 : 1));
  for (let depth = 1; unfinished.length > 0; depth++) {
    unfinished = unfinished.filter((at) => words[at].length > depth);
    for (const at of unfinished) {
      const next = indexOfCode[words[at].charCodeAt(depth)];
      if (parents[size - 1] !== reached[at] || letter[size - 1] !== next) add(reached[at], next);
      reached[at] = size - 1;
    }
  }
  const word = new Int32Array(size).fill(-1);
  words.forEach((text, at) => {
    if (text.length >= MIN_ROW_WORD_LENGTH) word[reached[at]] = at;
  });

  const parent = parents.subarray(0, size);
  const first = firstChildren(parent);
  return { size, parent, link: findLinks(parent, first, letter), first, letter, length, word };
}

/** Tries ever shorter suffixes of each prefix's parent, until one has a child with the same letter. */
function findLinks(parent: Int32Array, first: Int32Array, letter: Uint8Array): Int32Array {
  const link = new Int32Array(parent.length);
  for (let prefix = first[1]; prefix < parent.length; prefix++) {
    for (let suffix = link[parent[prefix]]; link[prefix] === 0; suffix = link[suffix]) {
      for (let child = first[suffix]; child < first[suffix + 1]; child++) {
        if (letter[child] === letter[prefix]) link[prefix] = child;
      }
    }
  }
  return link;
}

/**
 * For each prefix, one bit for each letter that some word with that prefix holds more often than
 * the bag does. Letters that are 32 apart share a bit. That is safe, because it can only make more
 * letters count as scarce.
 */
export function findScarceLetters({ size, parent, letter }: Prefixes, inBag: number[]): Int32Array {
  const scarceLetters = new Int32Array(size);
  for (let at = 1; at < size; at++) {
    let count = 0;
    for (let back = at; back > 0; back = parent[back]) if (letter[back] === letter[at]) count++;
    scarceLetters[at] =
      scarceLetters[parent[at]] | (count > inBag[letter[at]] ? 1 << letter[at] : 0);
  }
  for (let at = size - 1; at > 0; at--) scarceLetters[parent[at]] |= scarceLetters[at];
  return scarceLetters;
}
