// Builds the trie of a word list, with its suffix links. The states must be in breadth-first order.
// So a first pass counts the states of each length, and a second pass puts each one in its place.
import { MIN_ROW_WORD_LENGTH } from "../../rules/row.ts";
import { emptyGraph, firstChildren, type Graph, NO_WORD, ROOT } from "./graph.ts";
import type { TileSet } from "./tile-set.ts";

/** The graph of a sorted list's words, spelled without blanks. Every letter is a state. */
export function buildTrie(words: readonly string[], set: TileSet): Graph {
  const tileOf = new Uint8Array(2 ** 16);
  for (let tile = 0; tile < set.letters.length; tile++) tileOf[set.letters.charCodeAt(tile)] = tile;

  // In a sorted list, a word adds one state for each letter past those shared with the word before.
  const shared = new Int32Array(words.length);
  const levelSizes = [1, set.letters.length];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    shared[index] = Math.max(1, index > 0 ? sharedLength(words[index - 1], word) : 0);
    for (let depth = shared[index] + 1; depth <= word.length; depth++) {
      levelSizes[depth] = (levelSizes[depth] ?? 0) + 1;
    }
  }
  let size = 0;
  const nextOnLevel = levelSizes.map((count) => {
    size += count;
    return size - count;
  });

  const trie = emptyGraph(size);
  trie.word.fill(NO_WORD);
  const addState = (depth: number, parent: number, tile: number): number => {
    const state = nextOnLevel[depth]++;
    trie.parent[state] = parent;
    trie.tile[state] = tile;
    trie.points[state] = trie.points[parent] + set.points[tile];
    return state;
  };
  for (let tile = 0; tile < set.letters.length; tile++) addState(1, ROOT, tile);
  const path = [ROOT];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    path[1] = 1 + tileOf[word.charCodeAt(0)];
    for (let depth = shared[index] + 1; depth <= word.length; depth++) {
      path[depth] = addState(depth, path[depth - 1], tileOf[word.charCodeAt(depth - 1)]);
    }
    if (word.length >= MIN_ROW_WORD_LENGTH) trie.word[path[word.length]] = index;
  }
  addLinks(trie);
  return trie;
}

/** The size of the trie, without making it. Letters that begin no word are not counted. */
export function countStatesOfTrie(words: readonly string[]): number {
  return words.reduce(
    (sum, word, at) => sum + word.length - sharedLength(words[at - 1] ?? "", word),
    1,
  );
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** A state's suffix link is found by laying its last tile after its parent's suffix link. */
function addLinks(trie: Graph): void {
  const { size, parent, link, tile } = trie;
  const first = firstChildren(trie);
  const stepFrom = (start: number, laid: number): number => {
    for (let state = start; state !== ROOT; state = link[state]) {
      for (let child = first[state]; child < first[state + 1]; child++) {
        if (tile[child] === laid) return child;
      }
    }
    // The state of that one letter.
    return 1 + laid;
  };
  for (let state = first[1]; state < size; state++) {
    link[state] = stepFrom(link[parent[state]], tile[state]);
  }
}
