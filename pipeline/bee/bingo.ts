// Finds the bingo puzzles as the board finds scores: the first letters of words are gathered by
// letter set, and each pool gathers those of its subsets.
import { isUsable, POOL_SIZE } from "../rules/bee.ts";
import { countBits, LetterMask, LetterSetTrie } from "./letter-sets.ts";

const SUBSETS = 2 ** POOL_SIZE;

/** For each puzzle of the pools, numbered as on a board: 1 if each letter starts an answer. */
export function findBingos(
  words: readonly string[],
  pools: readonly string[],
  alphabet: string,
): Uint8Array {
  const usable = words.filter(isUsable);
  const mask = new LetterMask(alphabet);
  const trie = new LetterSetTrie(alphabet.length, usable.length);
  const nodes = usable.map((word) => trie.add(mask.read(word)));
  const [lows, highs] = [new Int32Array(trie.size), new Int32Array(trie.size)];
  usable.forEach((word, index) => {
    const initial = mask.read(word, 0, 1);
    lows[nodes[index]] |= initial.low;
    highs[nodes[index]] |= initial.high;
  });

  const bingos = new Uint8Array(pools.length * POOL_SIZE);
  const subsets = new Int32Array(SUBSETS);
  pools.forEach((letters, pool) => {
    trie.findSubsets(letters, mask.places, subsets);
    for (let center = 0; center < POOL_SIZE; center++) {
      let low = 0;
      let high = 0;
      // Each subset that holds the center, in turn.
      for (let subset = 1 << center; subset < SUBSETS; subset = (subset + 1) | (1 << center)) {
        low |= lows[subsets[subset]];
        high |= highs[subsets[subset]];
      }
      bingos[pool * POOL_SIZE + center] = Number(countBits(low) + countBits(high) === POOL_SIZE);
    }
  });
  return bingos;
}
