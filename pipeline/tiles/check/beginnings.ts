// Every letter and every beginning of a word, as a trie. A state is one of these, spelled in tiles.
import { MIN_ROW_WORD_LENGTH } from "../../rules/row.ts";
import { firstChildren } from "./states.ts";

/** Beginning 0 is the empty one. Shorter ones come first, and siblings are adjacent. */
export interface Beginnings {
  size: number;
  /** Without its last letter, and its longest proper ending that is a beginning too. */
  parent: Int32Array;
  link: Int32Array;
  /** Its children run from this entry up to the next beginning's. */
  first: Int32Array;
  /** The index of its last letter. */
  letter: Uint8Array;
  length: Uint16Array;
  /** The word that it spells, as an index, or -1. */
  word: Int32Array;
}

/** The letters must be sorted. */
export function listBeginnings(words: string[], letters: string[]): Beginnings {
  const room = words.reduce((sum, { length }) => sum + length, 1 + letters.length);
  const [parents, spelled] = [new Int32Array(room), new Int32Array(room)];
  const [letter, length] = [new Uint8Array(room), new Uint16Array(room)];
  const indexes = new Uint8Array(2 ** 16);
  let size = 1;
  letters.forEach((one, index) => {
    indexes[one.charCodeAt(0)] = letter[size] = index;
    length[size++] = 1;
  });

  const reached = Int32Array.from(words, (word) => 1 + indexes[word.charCodeAt(0)]);
  let longer = [...words.keys()].sort((a, b) => (words[a] < words[b] ? -1 : 1));
  for (let depth = 1; longer.length > 0; depth++) {
    longer = longer.filter((at) => words[at].length > depth);
    for (const at of longer) {
      const next = indexes[words[at].charCodeAt(depth)];
      if (parents[size - 1] !== reached[at] || letter[size - 1] !== next) {
        parents[size] = reached[at];
        letter[size] = next;
        length[size++] = depth + 1;
      }
      reached[at] = size - 1;
    }
  }
  spelled.fill(-1, 0, size);
  words.forEach((word, at) => {
    if (word.length >= MIN_ROW_WORD_LENGTH) spelled[reached[at]] = at;
  });

  const parent = parents.subarray(0, size);
  const [first, link] = [firstChildren(parent), new Int32Array(size)];
  for (let at = first[1]; at < size; at++) {
    for (let from = parent[at]; link[at] === 0; ) {
      from = link[from];
      for (let child = first[from]; child < first[from + 1]; child++) {
        if (letter[child] === letter[at]) link[at] = child;
      }
    }
  }
  return { size, parent, link, first, letter, length, word: spelled };
}

/**
 * By beginning: the letters that it, or some longer beginning after it, holds more often than the
 * bag does. Letters 32 apart share a bit, which can only make more of them count.
 */
export function findOverdrawn({ size, parent, letter }: Beginnings, held: number[]): Int32Array {
  const overdrawn = new Int32Array(size);
  for (let at = 1; at < size; at++) {
    let count = 0;
    for (let back = at; back > 0; back = parent[back]) if (letter[back] === letter[at]) count++;
    overdrawn[at] = overdrawn[parent[at]] | (count > held[letter[at]] ? 1 << letter[at] : 0);
  }
  for (let at = size - 1; at > 0; at--) overdrawn[parent[at]] |= overdrawn[at];
  return overdrawn;
}
