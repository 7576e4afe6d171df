// The graph for the first prices. With two blanks a whole one is forty times the trie, and few of
// its states are of any use, so it starts small and grows. docs/certificate.md has the argument.
import { countStates } from "../graph/blank-states.ts";
import { depths, emptyGraph, firstChildren, type Graph, ROOT } from "../graph/graph.ts";
import { BLANK_BIT, LETTER_BITS, type TileSet } from "../graph/tile-set.ts";
import type { CaseGraph } from "./case-graph.ts";
import type { Pricing } from "./pricing.ts";

/** The message with which it gives up, so that fewer blanks can be followed. */
export const OUT_OF_ROOM = "The proof's states do not fit in memory.";

/** A state keeps its number, and comes after its parent and its link. Siblings may lie apart. */
export class GrowingGraph {
  readonly graph: CaseGraph;
  /** The first states are the base: those whose blanks each save a scarce tile, and their links. */
  readonly baseSize: number;
  /** By state: its place in the trie. */
  readonly node: Int32Array;
  readonly firstNode: Int32Array;
  private readonly set: TileSet;
  private readonly blanksLeft: Uint16Array;
  /** A state's children form a list. */
  private readonly lastChild: Int32Array;
  private readonly sibling: Int32Array;
  /** By node: the letters that some word which starts with it has too many of, modulo 32. */
  private readonly excess: Int32Array;

  constructor(
    readonly trie: Graph,
    private readonly pricing: Pricing,
    mostStates: number,
  ) {
    const { set, blanksFollowed } = pricing;
    // Memory is taken only as it is written to.
    const room = Math.min(mostStates, countStates(trie, blanksFollowed));
    this.graph = { ...emptyGraph(room), size: 1, open: new Uint8Array(room) };
    [this.node, this.lastChild, this.sibling] = [0, 0, 0].map(() => new Int32Array(room));
    this.blanksLeft = new Uint16Array(room).fill(blanksFollowed, ROOT, 1);
    [this.set, this.firstNode, this.excess] = [set, firstChildren(trie), findExcess(trie, set)];
    this.addBase();
    this.baseSize = this.graph.size;
  }

  /** Whether the bag allows a tile after a state. `next` is the node that it leads to. */
  mayLay(state: number, next: number, tile: number): boolean {
    if (tile & BLANK_BIT) return this.blanksLeft[state] > 0 && this.set.blankTiles.includes(tile);
    if (!(this.excess[next] & (1 << tile))) return true;
    const { graph, set } = this;
    let lacking = 0;
    for (let last = state, laid = tile; ; laid = graph.tile[last], last = graph.parent[last]) {
      let count = 1;
      for (let at = last; at !== ROOT; at = graph.parent[at]) if (graph.tile[at] === laid) count++;
      if (laid < BLANK_BIT && count > set.counts[laid]) lacking++;
      // With no spare blank, the state itself lacks nothing.
      if (last === ROOT || this.pricing.spareBlanks === 0)
        return lacking <= this.pricing.spareBlanks;
    }
  }

  /** Makes the state if it is new. */
  childOf(from: number, next: number, tile: number): number {
    const { graph, trie, node, lastChild, sibling } = this;
    for (let child = lastChild[from]; child !== ROOT; child = sibling[child]) {
      if (graph.tile[child] === tile) return child;
    }
    const ending = trie.link[next];
    const link = ending === ROOT ? ROOT : this.childOf(this.before(from, ending), ending, tile);
    const state = graph.size++;
    if (state === node.length) throw new Error(OUT_OF_ROOM);
    sibling[state] = lastChild[from];
    lastChild[from] = state;
    node[state] = next;
    this.blanksLeft[state] = this.blanksLeft[from] - (tile & BLANK_BIT ? 1 : 0);
    graph.parent[state] = from;
    graph.link[state] = link;
    graph.tile[state] = tile;
    graph.word[state] = trie.word[next];
    graph.points[state] = graph.points[from] + this.set.points[tile];
    graph.open[state] = 1;
    return state;
  }

  /** The ending of a state from which one tile leads to a node. */
  before(state: number, next: number): number {
    let ending = state;
    while (this.node[ending] !== this.trie.parent[next]) ending = this.graph.link[ending];
    return ending;
  }

  private addBase(): void {
    const { graph, trie, node, firstNode, excess, blanksLeft } = this;
    const depth = depths(trie);
    const savesTile = (next: number, tile: number, length: number): boolean => {
      let letters = 0;
      for (let ending = next; depth[ending] >= length; ending = trie.link[ending])
        letters |= excess[ending];
      return (letters & (1 << (tile & LETTER_BITS))) !== 0;
    };
    const staysBase = (state: number, next: number): boolean => {
      for (
        let at = state, length = 2;
        blanksLeft[at] < blanksLeft[ROOT];
        at = graph.parent[at], length++
      ) {
        if (graph.tile[at] & BLANK_BIT && !savesTile(next, graph.tile[at], length)) return false;
      }
      return true;
    };
    for (let state = ROOT; state < graph.size; state++) {
      for (let next = firstNode[node[state]]; next < firstNode[node[state] + 1]; next++) {
        if (!staysBase(state, next)) continue;
        const [lettered, blank] = [trie.tile[next], trie.tile[next] | BLANK_BIT];
        if (this.mayLay(state, next, lettered)) this.childOf(state, next, lettered);
        if (savesTile(next, blank, 1) && this.mayLay(state, next, blank))
          this.childOf(state, next, blank);
      }
    }
  }
}

function findExcess({ size, parent, tile }: Graph, { counts }: TileSet): Int32Array {
  const excess = new Int32Array(size);
  for (let node = 1; node < size; node++) {
    let left = counts[tile[node]];
    for (let at = node; at !== ROOT; at = parent[at]) if (tile[at] === tile[node]) left--;
    excess[node] = excess[parent[node]] | (left < 0 ? 1 << tile[node] : 0);
  }
  for (let node = size - 1; node > ROOT; node--) excess[parent[node]] |= excess[node];
  return excess;
}
