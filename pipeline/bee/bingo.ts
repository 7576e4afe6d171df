// Finds the bingo puzzles as the board finds scores: the first letters of words are gathered by
// letter set, and each pool gathers those of its subsets.
import { isUsable, POOL_SIZE } from "../rules/bee.ts";
import { LetterMasks } from "./letter-masks.ts";
import { LetterSetTrie } from "./letter-set-trie.ts";

/** For each puzzle of the pools, numbered as on a board: 1 if each letter starts an answer. */
export function findBingos(
  words: readonly string[],
  pools: readonly string[],
  alphabet: string,
): Uint8Array {
  const masks = new LetterMasks(alphabet);
  const trie = new LetterSetTrie();
  const usable = words.filter(isUsable);
  const nodes = usable.map((word) => trie.add(masks.maskOf(word)));
  const initials = new Int32Array(trie.size);
  usable.forEach((word, index) => {
    initials[nodes[index]] |= masks.maskOf(word[0]);
  });

  const bingos = new Uint8Array(pools.length * POOL_SIZE);
  const subsets = new Int32Array(2 ** POOL_SIZE);
  const byCenter = new Int32Array(POOL_SIZE);
  pools.forEach((letters, pool) => {
    const whole = masks.maskOf(letters);
    trie.findSubsets(whole, subsets);
    byCenter.fill(0);
    for (let subset = 1; subset < subsets.length; subset++) {
      const found = initials[subsets[subset]];
      if (found === 0) continue;
      for (let center = 0; center < POOL_SIZE; center++) {
        if (subset & (1 << center)) byCenter[center] |= found;
      }
    }
    for (let center = 0; center < POOL_SIZE; center++) {
      bingos[pool * POOL_SIZE + center] = byCenter[center] === whole ? 1 : 0;
    }
  });
  return bingos;
}
