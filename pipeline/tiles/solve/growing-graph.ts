// The graph for the first prices. With two blanks, the whole graph has forty times as many states
// as the trie, and few of them matter. So this one starts with the base states, and `Explorer` adds
// others as walks need them. "Making fewer states" in docs/internals/certificate.md defines the base states
// and scarce tiles, and shows why this is enough.
import { countStates } from "../graph/blank-states.ts";
import { depths, emptyGraph, firstChildren, type Graph, ROOT } from "../graph/graph.ts";
import { BLANK_BIT, LETTER_BITS, type TileSet } from "../graph/tile-set.ts";
import type { CaseGraph } from "./case-graph.ts";
import type { Pricing } from "./pricing.ts";

/** The caller can try again, and follow fewer blanks. */
export class TooManyStatesError extends Error {
  override message = "The proof's states do not fit in memory.";
}

/** This is well below the number that the checker can hold. */
const MOST_STATES = 24_000_000;

/** A state keeps its number as the graph grows, so siblings need not be adjacent. */
export class GrowingGraph {
  readonly graph: CaseGraph;
  /** The states below this number are the base states and their suffix links. */
  readonly baseSize: number;
  /** For each state, its node in the trie. */
  readonly node: Int32Array;
  /** The children of a node run from `firstNode[node]` up to `firstNode[node + 1]`. */
  readonly firstNode: Int32Array;
  private readonly set: TileSet;
  private readonly blanksLeft: Uint16Array;
  /** The children of each state, as a linked list. */
  private readonly lastChild: Int32Array;
  private readonly sibling: Int32Array;
  /**
   * For each node, one bit for each letter that some word with that prefix holds more often than
   * the bag does. Letters that are 32 apart share a bit, which only makes the base larger.
   */
  private readonly scarceLetters: Int32Array;

  constructor(
    readonly trie: Graph,
    private readonly pricing: Pricing,
  ) {
    const { set, blanksFollowed } = pricing;
    // The system gives these arrays memory only as they are written to.
    const capacity = Math.min(MOST_STATES, countStates(trie, blanksFollowed));
    this.graph = { ...emptyGraph(capacity), size: 1, allowed: new Uint8Array(capacity) };
    this.node = new Int32Array(capacity);
    this.lastChild = new Int32Array(capacity);
    this.sibling = new Int32Array(capacity);
    this.blanksLeft = new Uint16Array(capacity).fill(blanksFollowed, ROOT, 1);
    this.set = set;
    this.firstNode = firstChildren(trie);
    this.scarceLetters = findScarceLetters(trie, set);
    this.addBase();
    this.baseSize = this.graph.size;
  }

  /** Whether the bag allows a tile after a state. `next` is the node that it leads to. */
  mayLay(state: number, next: number, tile: number): boolean {
    if (tile & BLANK_BIT) return this.blanksLeft[state] > 0 && this.set.blankTiles.includes(tile);
    if (!(this.scarceLetters[next] & (1 << tile))) return true;
    const { graph, set } = this;
    const isMissing = (before: number, laid: number): boolean =>
      laid < BLANK_BIT && timesLaid(graph, before, laid) >= set.counts[laid];
    if (!isMissing(state, tile)) return true;
    // An unfollowed blank must stand in for this tile, and for each earlier one that is missing.
    let missing = 1;
    for (let at = state; at !== ROOT; at = graph.parent[at]) {
      if (isMissing(graph.parent[at], graph.tile[at])) missing++;
    }
    return missing <= this.pricing.unfollowedBlanks;
  }

  /**
   * The state that a tile leads to from `from`. If it is new, this makes it and its suffix links.
   */
  childOf(from: number, next: number, tile: number): number {
    const { graph, trie, node, lastChild, sibling } = this;
    for (let child = lastChild[from]; child !== ROOT; child = sibling[child]) {
      if (graph.tile[child] === tile) return child;
    }
    const suffix = trie.link[next];
    const link = suffix === ROOT ? ROOT : this.childOf(this.before(from, suffix), suffix, tile);
    const state = graph.size++;
    if (state === node.length) throw new TooManyStatesError();
    sibling[state] = lastChild[from];
    lastChild[from] = state;
    node[state] = next;
    this.blanksLeft[state] = this.blanksLeft[from] - (tile & BLANK_BIT ? 1 : 0);
    graph.parent[state] = from;
    graph.link[state] = link;
    graph.tile[state] = tile;
    graph.word[state] = trie.word[next];
    graph.points[state] = graph.points[from] + this.set.points[tile];
    graph.allowed[state] = 1;
    return state;
  }

  /** The suffix of a state from which one tile leads to the node `next`. */
  before(state: number, next: number): number {
    let suffix = state;
    while (this.node[suffix] !== this.trie.parent[next]) suffix = this.graph.link[suffix];
    return suffix;
  }

  private addBase(): void {
    const { graph, trie, node, firstNode, scarceLetters, blanksLeft } = this;
    const depth = depths(trie);
    // Whether the tile that is `length` places from the end of the prefix `next` is scarce.
    const isScarce = (next: number, tile: number, length: number): boolean => {
      let letters = 0;
      for (let suffix = next; depth[suffix] >= length; suffix = trie.link[suffix])
        letters |= scarceLetters[suffix];
      return (letters & (1 << (tile & LETTER_BITS))) !== 0;
    };
    // Whether every blank of a state is still on a scarce tile in the longer prefix `next`.
    const staysBase = (state: number, next: number): boolean => {
      let length = 1;
      for (let at = state; blanksLeft[at] < blanksLeft[ROOT]; at = graph.parent[at]) {
        length++;
        if (graph.tile[at] & BLANK_BIT && !isScarce(next, graph.tile[at], length)) return false;
      }
      return true;
    };
    for (let state = ROOT; state < graph.size; state++) {
      for (let next = firstNode[node[state]]; next < firstNode[node[state] + 1]; next++) {
        if (!staysBase(state, next)) continue;
        const [lettered, blank] = [trie.tile[next], trie.tile[next] | BLANK_BIT];
        if (this.mayLay(state, next, lettered)) this.childOf(state, next, lettered);
        if (isScarce(next, blank, 1) && this.mayLay(state, next, blank))
          this.childOf(state, next, blank);
      }
    }
  }
}

function timesLaid({ parent, tile }: Graph, state: number, wanted: number): number {
  let count = 0;
  for (let at = state; at !== ROOT; at = parent[at]) if (tile[at] === wanted) count++;
  return count;
}

function findScarceLetters(trie: Graph, { counts }: TileSet): Int32Array {
  const { size, parent, tile } = trie;
  const scarceLetters = new Int32Array(size);
  for (let node = 1; node < size; node++) {
    const isTooMany = timesLaid(trie, node, tile[node]) > counts[tile[node]];
    scarceLetters[node] = scarceLetters[parent[node]] | (isTooMany ? 1 << tile[node] : 0);
  }
  for (let node = size - 1; node > ROOT; node--) scarceLetters[parent[node]] |= scarceLetters[node];
  return scarceLetters;
}
