// Words with the same key count in the same puzzles, so the solvers of this folder sum by key. A
// trie gives each key a small number, its node, so that those sums can live in typed arrays, and it
// finds all the keys within a pool at one lookup each.
import type { Rules } from "../rules/bee.ts";

const ROOT = 1;

/** A set of letters is two masks: one for the alphabet's first 30, and one for the rest. */
export const HALF = 30;

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * A key's parent is the key without its last letter. Node 0 stands for every key that is absent and
 * is its own child: its sums stay zero, so neither a lookup nor a sum needs a test for it.
 */
export class Keys {
  size = ROOT + 1;
  /** Of the key that was last added: its length, and its letters as indexes in the alphabet. */
  length = 0;
  readonly letters: Uint8Array;
  /** By character code, the letter's index in the alphabet. */
  readonly indexes: Uint8Array;
  /** The nodes that `findWithin` last found. */
  readonly within: Int32Array;
  private capacity: number;
  /** A node's child is at `index * capacity + node`. That order and a narrow type suit the cache. */
  private children: Uint16Array | Int32Array;
  private readonly values: Float64Array;
  private readonly counts = new Uint8Array(2 * HALF);
  /** For each different letter of that pool, how many keys the letters before it make. */
  private readonly strides: Int32Array;
  centerCount = 0;

  constructor(
    alphabet: string,
    private readonly rules: Rules,
    expectedSize: number,
  ) {
    this.indexes = new Uint8Array(alphabet.charCodeAt(alphabet.length - 1) + 1);
    for (let i = 0; i < alphabet.length; i++) this.indexes[alphabet.charCodeAt(i)] = i;
    this.letters = new Uint8Array(rules.letters);
    this.within = new Int32Array(2 ** rules.letters);
    this.values = new Float64Array(this.within.length);
    this.strides = new Int32Array(rules.letters + 1);
    this.capacity = Math.min(expectedSize + 2 * rules.letters, 2 ** 16);
    this.children = new Uint16Array(alphabet.length * this.capacity);
  }

  /** The node of a word's key, or 0 if no pool is that large. The word may be a stretch of text. */
  add(text: string, start = 0, end = text.length): number {
    const { indexes, counts, rules } = this;
    let low = 0;
    let high = 0;
    for (let at = start; at < end; at++) {
      const index = indexes[text.charCodeAt(at)];
      if (index < HALF) low |= 1 << index;
      else high |= 1 << (index - HALF);
    }
    if ((rules.reuse ? countBits(low) + countBits(high) : end - start) > rules.letters) return 0;
    for (let at = start; !rules.reuse && at < end; at++) counts[indexes[text.charCodeAt(at)]]++;
    if (this.size + rules.letters > this.capacity) this.grow();
    this.length = 0;
    return this.descend(this.descend(ROOT, low, 0), high, HALF);
  }

  private descend(from: number, mask: number, first: number): number {
    const { children, capacity, counts, letters } = this;
    let node = from;
    let { length } = this;
    for (let rest = mask; rest !== 0; ) {
      const index = first + 31 - Math.clz32(rest & -rest);
      const slot = index * capacity + node;
      node = children[slot];
      if (node === 0) node = children[slot] = this.size++;
      letters[length++] = index;
      if (counts[index] === 0 || --counts[index] === 0) rest &= rest - 1;
    }
    this.length = length;
    return node;
  }

  /** Fills `within` with every key in the pool, the pool's own last, and gives their number. */
  findWithin(pool: string): number {
    const { children, capacity, indexes, within, strides } = this;
    let [found, stride, centers] = [1, 0, 0];
    within[0] = ROOT;
    for (let at = 0; at < pool.length; at++) {
      const code = pool.charCodeAt(at);
      // A second E goes only on the keys that took the first.
      if (at === 0 || code !== pool.charCodeAt(at - 1)) stride = strides[centers++] = found;
      const row = capacity * indexes[code];
      for (const end = found + stride; found < end; found++)
        within[found] = children[row + within[found - stride]];
    }
    strides[centers] = found;
    this.centerCount = centers;
    return found;
  }

  /**
   * Takes a value for each node, and gives each center the sum over the keys in `within` that hold
   * it. From the last letter to the first, each key's value is folded into its parent's.
   */
  sumByCenter(byNode: Float64Array, sums: Float64Array, start: number): void {
    const { strides, values, within } = this;
    for (let at = strides[this.centerCount] - 1; at >= 0; at--) values[at] = byNode[within[at]];
    for (let center = this.centerCount - 1; center >= 0; center--) {
      const stride = strides[center];
      for (let at = strides[center + 1] - 1; at >= 2 * stride; at--)
        values[at - stride] += values[at];
      let sum = 0;
      for (let at = 0; at < stride; at++) {
        sum += values[stride + at];
        values[at] += values[stride + at];
      }
      sums[start + center] = sum;
    }
  }

  /** The same for masks, which are united. */
  uniteByCenter(values: Int32Array, unions: Int32Array, start: number): void {
    for (let center = this.centerCount - 1; center >= 0; center--) {
      const stride = this.strides[center];
      for (let at = this.strides[center + 1] - 1; at >= stride; at--) {
        unions[start + center] |= values[at];
        values[at - stride] |= values[at];
      }
    }
  }

  private grow(): void {
    const { children, capacity } = this;
    this.capacity *= 2;
    this.children = new Int32Array(2 * children.length);
    for (let row = 0; row < children.length; row += capacity) {
      this.children.set(children.subarray(row, row + capacity), 2 * row);
    }
  }
}
