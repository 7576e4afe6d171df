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
  /** Of the key that was last added. */
  length = 0;
  /** By character code, the letter's index in the alphabet. */
  readonly indexes: Uint8Array;
  /** The nodes that `findWithin` last found. */
  readonly within: Int32Array;
  private capacity: number;
  /** A node's child is at `(index + 1) * capacity + node`. That and a narrow type suit the cache. */
  private children: Uint16Array | Int32Array;
  private readonly values: Float64Array;
  private readonly counts = new Uint8Array(2 * HALF);
  /** For each different letter of that pool, how many keys the letters before it make. */
  private readonly strides: Int32Array;
  centerCount = 0;

  constructor(
    private readonly alphabet: string,
    private readonly rules: Rules,
    expectedSize: number,
  ) {
    this.indexes = new Uint8Array(alphabet.charCodeAt(alphabet.length - 1) + 1);
    for (let i = 0; i < alphabet.length; i++) this.indexes[alphabet.charCodeAt(i)] = i;
    this.within = new Int32Array(2 ** rules.letters);
    this.values = new Float64Array(this.within.length);
    this.strides = new Int32Array(rules.letters + 1);
    this.capacity = Math.min(expectedSize + 2 * rules.letters, 2 ** 16);
    this.children = new Uint16Array((alphabet.length + 1) * this.capacity);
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
    this.length = rules.reuse ? countBits(low) + countBits(high) : end - start;
    if (this.length > rules.letters) return 0;
    for (let at = start; !rules.reuse && at < end; at++) counts[indexes[text.charCodeAt(at)]]++;
    if (this.size + rules.letters > this.capacity) this.grow();
    return this.descend(this.descend(ROOT, low, 0), high, HALF);
  }

  private descend(from: number, mask: number, first: number): number {
    const { children, capacity, counts } = this;
    let node = from;
    for (let rest = mask; rest !== 0; ) {
      const index = first + 31 - Math.clz32(rest & -rest);
      const slot = (index + 1) * capacity + node;
      node = children[slot];
      if (node === 0) node = children[slot] = this.size++;
      if (counts[index] === 0 || --counts[index] === 0) rest &= rest - 1;
    }
    return node;
  }

  /** The keys of a pool's size that hold none of these letters, in alphabetical order. */
  listPools(exclude: string): string[] {
    const { alphabet, children, capacity, rules } = this;
    const pools: string[] = [];
    const goOn = (node: number, key: string, last: number): void => {
      for (let index = last; index < alphabet.length; index++) {
        const child = children[(index + 1) * capacity + node];
        if (child === 0 || exclude.includes(alphabet[index])) continue;
        if (key.length + 1 < rules.letters) goOn(child, key + alphabet[index], index);
        else pools.push(key + alphabet[index]);
      }
    };
    goOn(ROOT, "", 0);
    return pools;
  }

  private rowOf(pool: string, at: number): number {
    return this.capacity * (this.indexes[pool.charCodeAt(at)] + 1);
  }

  /** Fills `within` with every key in the pool, the pool's own last, and gives their number. */
  findWithin(pool: string, length = pool.length): number {
    const { children, within, strides } = this;
    let found = 1;
    let stride = 0;
    let centers = 0;
    within[0] = ROOT;
    for (let at = 0; at < length; at++) {
      const row = this.rowOf(pool, at);
      // A second E goes only on the keys that took the first.
      if (at === 0 || row !== this.rowOf(pool, at - 1)) stride = strides[centers++] = found;
      for (const end = found + stride; found < end; found++)
        within[found] = children[row + within[found - stride]];
    }
    strides[centers] = found;
    this.centerCount = centers;
    return found;
  }

  /**
   * Takes a value for each node, gives each of the pool's centers the sum over the keys in the pool
   * that hold it, and returns the pool's own node. Keys are taken eight at a time: one of the first
   * letters, with every choice of the last three, X, Y and Z. Most of the work is skipped that way,
   * as no key goes on from one that is absent.
   */
  sumByCenter(pool: string, byNode: Float64Array, sums: Float64Array, start: number): number {
    const { children, strides, values, within } = this;
    const firsts = pool.length - 3;
    const found = this.findWithin(pool, firsts);
    const w = this.rowOf(pool, firsts - 1);
    const x = this.rowOf(pool, firsts);
    const y = this.rowOf(pool, firsts + 1);
    const z = this.rowOf(pool, firsts + 2);
    // A repeated letter goes only after its fellow. Row 0 leads nowhere.
    const firstWithX = x === w ? found - strides[this.centerCount - 1] : 0;
    const loneY = y === x ? 0 : y;
    const loneZ = z === y ? 0 : z;
    let own = 0;
    let sumX = 0;
    let sumY = 0;
    let sumZ = 0;
    for (let at = 0; at < found; at++) {
      const node = within[at];
      values[at] = own = 0;
      if (node === 0) continue;
      const withX = at < firstWithX ? 0 : children[x + node];
      const withY = children[loneY + node];
      const withXY = children[y + withX];
      own = children[z + withXY];
      const xz = byNode[children[loneZ + withX]];
      const yz = byNode[children[z + withY]];
      const onlyZ = byNode[children[loneZ + node]];
      const anyXY = byNode[withXY] + byNode[own];
      const anyX = byNode[withX] + xz + anyXY;
      const yWithoutX = byNode[withY] + yz;
      sumX += anyX;
      sumY += yWithoutX + anyXY;
      sumZ += onlyZ + xz + yz + byNode[own];
      values[at] = byNode[node] + anyX + yWithoutX + onlyZ;
    }
    this.fold(sums, start);
    if (x !== w) sums[start + this.centerCount++] = sumX;
    if (y !== x) sums[start + this.centerCount++] = sumY;
    if (z !== y) sums[start + this.centerCount++] = sumZ;
    return own;
  }

  /** From the last letter to the first, each key's value is folded into its parent's. */
  private fold(sums: Float64Array, start: number): void {
    const { strides, values } = this;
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
