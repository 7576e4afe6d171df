import { lowestLetter } from "./letter-masks.ts";

/** A node has room for a child for every bit of a mask. */
const WIDTH = 32;
const ROOT = 1;

/**
 * Gives each set of letters a small number, its node, so that its totals can live in typed arrays.
 * A set's parent is the set without its last letter. Node 0 stands for every set that is absent and
 * is its own child: its totals stay zero, so neither a lookup nor a sum needs a test for it.
 */
export class LetterSetTrie {
  size = ROOT + 1;
  private children = new Int32Array(2 ** 12 * WIDTH);

  add(mask: number): number {
    if ((this.size + WIDTH) * WIDTH > this.children.length) this.grow();
    const { children } = this;
    let node = ROOT;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const slot = node * WIDTH + lowestLetter(rest);
      if (children[slot] === 0) children[slot] = this.size++;
      node = children[slot];
    }
    return node;
  }

  /**
   * Fills `nodes` with the node of every subset of a pool. Bit i of the index says whether the
   * subset holds the pool's letter i.
   */
  findSubsets(pool: number, nodes: Int32Array): void {
    const { children } = this;
    nodes[0] = ROOT;
    for (let rest = pool, found = 1; rest !== 0; rest &= rest - 1, found *= 2) {
      const letter = lowestLetter(rest);
      for (let i = 0; i < found; i++) nodes[found + i] = children[nodes[i] * WIDTH + letter];
    }
  }

  private grow(): void {
    const larger = new Int32Array(4 * this.children.length);
    larger.set(this.children);
    this.children = larger;
  }
}
