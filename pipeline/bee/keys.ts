// A word's key is the letters that a pool needs to make it, sorted: the key of GAMMA is AGM, or
// AAGMM if letters may not be used again. Words with the same key are answers to the same puzzles,
// so the solvers add up their points by key. This trie gives each key a number, its node, which the
// solvers use as an index into arrays. The parent of AGM is AG.
import type { Rules } from "../rules/bee.ts";

/** The node of every key that is not in the trie. Its children are all ABSENT too. */
export const ABSENT = 0;

/** The node of the empty key. */
const ROOT = 1;

/** The letter number of a character that is not in the alphabet. */
const OUTSIDE = -1;

/** Most lists have fewer nodes than this. Their nodes fit 16 bits, which keeps the trie in the cache. */
const FIRST_CAPACITY = 2 ** 16;

type Nodes = Uint16Array | Int32Array;

export class KeyTrie {
  /** By node, the number of letters in its key. */
  readonly keyLengths = [0, 0];
  /** By character code, the letter's place in the alphabet, from 0. */
  private readonly letterNumbers = new Int8Array(2 ** 16).fill(OUTSIDE);
  /** `children[letter][node]` is the node of that key with that letter added at its end. */
  private children: Nodes[];
  /** Leads from every node to ABSENT. */
  noChildren: Nodes = new Uint16Array(FIRST_CAPACITY);
  private readonly subsetNodes: Int32Array;

  constructor(
    private readonly alphabet: string,
    private readonly rules: Rules,
  ) {
    for (let at = 0; at < alphabet.length; at++) this.letterNumbers[alphabet.charCodeAt(at)] = at;
    this.children = Array.from(alphabet, () => new Uint16Array(FIRST_CAPACITY));
    this.subsetNodes = new Int32Array(2 ** rules.letters);
  }

  /** The number of nodes. */
  get size(): number {
    return this.keyLengths.length;
  }

  /**
   * Adds the key of the word `text.slice(start, end)`, and returns its node. That is ABSENT if the
   * word has a letter outside the alphabet, or if its key is longer than a pool.
   */
  add(text: string, start = 0, end = text.length): number {
    const { letterNumbers, rules } = this;
    // A set of bits sorts the letters and drops the repeats. An alphabet may have up to 60 letters,
    // so the set takes two 32-bit numbers.
    let low = 0;
    let high = 0;
    for (let at = start; at < end; at++) {
      const letter = letterNumbers[text.charCodeAt(at)];
      if (letter === OUTSIDE) return ABSENT;
      if (letter < 32) low |= 1 << letter;
      else high |= 1 << (letter - 32);
    }
    const keyLength = rules.reuse ? countBits(low) + countBits(high) : end - start;
    if (keyLength > rules.letters) return ABSENT;

    let node = ROOT;
    while (low !== 0 || high !== 0) {
      const letter = low !== 0 ? lowestBit(low) : 32 + lowestBit(high);
      if (low !== 0) low = withoutLowestBit(low);
      else high = withoutLowestBit(high);
      const copies = rules.reuse ? 1 : this.countLetter(letter, text, start, end);
      for (let copy = 0; copy < copies; copy++) {
        node = this.children[letter][node] || this.addChild(node, letter);
      }
    }
    return node;
  }

  /** Adds usable words, and gives for each node the indexes of the words that have its key. */
  groupByNode(words: readonly string[]): number[][] {
    const nodes = words.map((word) => this.add(word));
    const groups = Array.from({ length: this.size }, (): number[] => []);
    nodes.forEach((node, at) => {
      if (node !== ABSENT) groups[node].push(at);
    });
    return groups;
  }

  /** The keys that are as long as a pool, in alphabetical order. */
  listPools(): string[] {
    const { alphabet, children, rules } = this;
    const pools: string[] = [];
    const visit = (node: number, key: string, lastLetter: number): void => {
      for (let letter = lastLetter; letter < alphabet.length; letter++) {
        const child = children[letter][node];
        if (child === ABSENT) continue;
        if (key.length + 1 === rules.letters) pools.push(key + alphabet[letter]);
        else visit(child, key + alphabet[letter], letter);
      }
    };
    visit(ROOT, "", 0);
    return pools;
  }

  /**
   * The node of each subset of a pool's first `length` letters. In a subset's index, bit 0 stands
   * for the first letter, bit 1 for the second, and so on: in AEGINRT, index 0b101 is AG. The next
   * call overwrites the array.
   *
   * A pool may have a letter twice. Then a subset that has the second copy but not the first is
   * ABSENT, so that no key is found twice.
   */
  findSubsets(pool: string, length = pool.length): Int32Array {
    const nodes = this.subsetNodes;
    nodes[0] = ROOT;
    for (let position = 0; position < length; position++) {
      const withLetter = this.childrenWith(pool, position);
      const bit = 1 << position;
      for (let subset = 0; subset < bit; subset++) nodes[bit + subset] = withLetter[nodes[subset]];
      // Of the subsets just added, the first half are those that lack the letter before this one.
      if (isRepeat(pool, position)) nodes.fill(ABSENT, bit, bit + bit / 2);
    }
    return nodes;
  }

  find(key: string): number {
    let node = ROOT;
    for (let at = 0; at < key.length; at++) node = this.childrenWith(key, at)[node];
    return node;
  }

  /** By node, its child for the letter at this position of the pool. */
  childrenWith(pool: string, position: number): Nodes {
    const letter = this.letterNumbers[pool.charCodeAt(position)];
    return letter === OUTSIDE ? this.noChildren : this.children[letter];
  }

  private countLetter(letter: number, text: string, start: number, end: number): number {
    let count = 0;
    for (let at = start; at < end; at++) {
      if (this.letterNumbers[text.charCodeAt(at)] === letter) count++;
    }
    return count;
  }

  private addChild(parent: number, letter: number): number {
    const child = this.size;
    if (child === this.noChildren.length) {
      this.children = this.children.map(doubled);
      this.noChildren = doubled(this.noChildren);
    }
    this.keyLengths.push(this.keyLengths[parent] + 1);
    this.children[letter][parent] = child;
    return child;
  }
}

/** Whether a pool's letter is the same as the one before it. Such a letter is not another center. */
export function isRepeat(pool: string, position: number): boolean {
  return position > 0 && pool.charCodeAt(position) === pool.charCodeAt(position - 1);
}

function doubled(array: Nodes): Int32Array {
  const larger = new Int32Array(2 * array.length);
  larger.set(array);
  return larger;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function withoutLowestBit(bits: number): number {
  return bits & (bits - 1);
}

/** The standard population count: it adds the bits in pairs, then in fours, and then in bytes. */
function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
