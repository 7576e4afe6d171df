// Sets of letters as numbers, for the solvers of this folder.
import { POOL_SIZE } from "../rules/bee.ts";

const HALF = 30;

/** A set of letters as two masks: `low` for the alphabet's first 30, and `high` for the rest. */
export class LetterMask {
  low = 0;
  high = 0;
  /** By character code, the letter's place in the alphabet. */
  readonly places: Uint8Array;

  constructor(alphabet: string) {
    this.places = new Uint8Array(alphabet.charCodeAt(alphabet.length - 1) + 1);
    for (let i = 0; i < alphabet.length; i++) this.places[alphabet.charCodeAt(i)] = i;
  }

  /** Becomes the set of the letters in a stretch of text. */
  read(text: string, start = 0, end = text.length): this {
    let low = 0;
    let high = 0;
    for (let at = start; at < end; at++) {
      const place = this.places[text.charCodeAt(at)];
      if (place < HALF) low |= 1 << place;
      else high |= 1 << (place - HALF);
    }
    this.low = low;
    this.high = high;
    return this;
  }

  get size(): number {
    return countBits(this.low) + countBits(this.high);
  }

  overlaps({ low, high }: LetterMask): boolean {
    return ((this.low & low) | (this.high & high)) !== 0;
  }
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

const ROOT = 1;

/**
 * Gives each set of letters a small number, its node, so that its totals can live in typed arrays.
 * A set's parent is the set without its last letter. Node 0 stands for every set that is absent and
 * is its own child: its totals stay zero, so neither a lookup nor a sum needs a test for it.
 */
export class LetterSetTrie {
  size = ROOT + 1;
  /** How many nodes fit. */
  room: number;
  /** A node's child is at `place * room + node`. That order and a narrow type suit the cache. */
  children: Uint16Array | Int32Array;

  constructor(letters: number, expectedSize: number) {
    this.room = Math.min(expectedSize + 2 * POOL_SIZE, 2 ** 16);
    this.children = new Uint16Array(letters * this.room);
  }

  /** The set may have up to seven letters. */
  add({ low, high }: LetterMask): number {
    if (this.size + POOL_SIZE > this.room) this.grow();
    let node = ROOT;
    for (let rest = low; rest !== 0; rest &= rest - 1) node = this.step(node, lowestBit(rest));
    for (let rest = high; rest !== 0; rest &= rest - 1)
      node = this.step(node, HALF + lowestBit(rest));
    return node;
  }

  /**
   * Fills `nodes` with the subsets of a pool's first letters, as many as it has room for. Bit i of
   * the index says whether the subset holds letter i.
   */
  findSubsets(pool: string, places: Uint8Array, nodes: Int32Array): void {
    const { children, room } = this;
    nodes[0] = ROOT;
    for (let letter = 0, found = 1; found < nodes.length; letter++, found *= 2) {
      const row = room * places[pool.charCodeAt(letter)];
      for (let i = 0; i < found; i++) nodes[found + i] = children[row + nodes[i]];
    }
  }

  private step(node: number, place: number): number {
    const slot = place * this.room + node;
    const child = this.children[slot];
    if (child !== 0) return child;
    this.children[slot] = this.size;
    return this.size++;
  }

  private grow(): void {
    const { children, room } = this;
    this.room *= 2;
    this.children = new Int32Array(2 * children.length);
    for (let row = 0; row < children.length; row += room) {
      this.children.set(children.subarray(row, row + room), 2 * row);
    }
  }
}

/** A pool as one number that sorts as its letters do: their places in the alphabet, in base 64. */
export function poolNumber({ low, high }: LetterMask): number {
  let number = 0;
  for (let rest = low; rest !== 0; rest &= rest - 1) number = 64 * number + lowestBit(rest);
  for (let rest = high; rest !== 0; rest &= rest - 1) number = 64 * number + HALF + lowestBit(rest);
  return number;
}

export function poolLetters(number: number, alphabet: string): string {
  const front = (number / 2 ** 18) | 0;
  return String.fromCharCode(
    alphabet.charCodeAt(front >> 18),
    alphabet.charCodeAt((front >> 12) & 63),
    alphabet.charCodeAt((front >> 6) & 63),
    alphabet.charCodeAt(front & 63),
    alphabet.charCodeAt((number >> 12) & 63),
    alphabet.charCodeAt((number >> 6) & 63),
    alphabet.charCodeAt(number & 63),
  );
}
