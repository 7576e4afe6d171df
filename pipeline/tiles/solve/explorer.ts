// Adds to a growing graph the states that could matter at some prices. The prices must be valid on
// the states that it has so far. "Making fewer states" in docs/internals/certificate.md gives the method.
//
// As in A* search, each prefix has an estimate of the most that a walk can gain from it onward. A
// walk has a surplus: what it has gained so far, less what it must gain in order to matter. The
// walk is explored for as long as its surplus plus the estimate is above 0.
import { NO_WORD, ROOT } from "../graph/graph.ts";
import { BLANK_BIT } from "../graph/tile-set.ts";
import { SCALE } from "../prices/prices.ts";
import type { Priced } from "./column-generation.ts";
import type { GrowingGraph } from "./growing-graph.ts";
import type { Pricing } from "./pricing.ts";

/** After this many new states the prices are probably far from valid, so they are found again. */
const STATES_PER_ROUND = 150_000;

export class Explorer {
  /** For each node of the trie, the most that a walk gains from any of its base states onward. */
  private readonly estimates: Float64Array;
  private readonly wordPrices: Float64Array;
  /** For each state, the best surplus of a walk that has reached it. */
  private readonly surpluses: Float64Array;
  /** The states to explore, in buckets by their surplus plus their estimate, in whole points. */
  private readonly buckets: number[][] = [];
  private readonly isWaiting: Uint8Array;
  /**
   * True while the estimates are being tested, and false once they are known to be upper limits.
   */
  private isTesting = true;

  constructor(
    private readonly growing: GrowingGraph,
    private readonly pricing: Pricing,
    private readonly priced: Priced,
  ) {
    const { graph, trie, node, baseSize } = growing;
    const estimates = new Float64Array(trie.size);
    for (let state = ROOT; state < baseSize; state++)
      estimates[node[state]] = Math.max(estimates[node[state]], priced.gainToGo[state]);
    this.estimates = estimates;
    this.wordPrices = new Float64Array(pricing.words.length);
    for (const [word, price] of priced.prices.words) this.wordPrices[word] = price;
    this.surpluses = new Float64Array(node.length).fill(-Infinity, ROOT, graph.size);
    this.isWaiting = new Uint8Array(node.length);
  }

  /**
   * Adds the states of the walks that might gain more than the estimates. Returns false if no state
   * is new, which shows that the prices are valid on the whole graph.
   */
  growToBeat(): boolean {
    const { graph, node, baseSize } = this.growing;
    const { size } = graph;
    for (let state = ROOT; state < baseSize; state++)
      this.surpluses[state] = -this.estimates[node[state]];
    for (let state = ROOT; state < baseSize; state++) this.exploreFrom(state);
    this.exploreWaiting(size + STATES_PER_ROUND);
    return graph.size > size;
  }

  /** Adds the states of every walk from the root that loses at most `slack` points. */
  growWithin(slack: number): void {
    this.isTesting = false;
    this.surpluses[ROOT] = Math.round(slack * SCALE) + 1;
    this.exploreFrom(ROOT);
    this.exploreWaiting(Infinity);
  }

  /** Explores the waiting states, the most promising first. */
  private exploreWaiting(mostStates: number): void {
    const { buckets, isWaiting } = this;
    while (buckets.length > 0 && this.growing.graph.size < mostStates) {
      for (const state of buckets.pop() ?? []) {
        if (!isWaiting[state]) continue;
        isWaiting[state] = 0;
        this.exploreFrom(state);
      }
    }
  }

  private exploreFrom(state: number): void {
    const { trie, node, firstNode } = this.growing;
    for (let next = firstNode[node[state]]; next < firstNode[node[state] + 1]; next++) {
      this.lay(state, next, trie.tile[next]);
      this.lay(state, next, trie.tile[next] | BLANK_BIT);
    }
  }

  /** Tries the step from a state to the node `next` with this tile. */
  private lay(state: number, next: number, tile: number): void {
    const { growing, surpluses, estimates } = this;
    const { graph, node } = growing;
    const { prices, gainToGo } = this.priced;
    const surplus =
      surpluses[state] +
      this.earnings(state, next, tile) -
      prices.tiles[this.pricing.set.kindOf[tile]];
    if (surplus + estimates[next] <= 0 || !growing.mayLay(state, next, tile)) return;
    const oldSize = graph.size;
    // The walk reaches the new state, and can fall back to each of its suffixes.
    for (let at = growing.childOf(state, next, tile); ; at = graph.link[at]) {
      if (at < oldSize) {
        if (surplus <= surpluses[at]) return;
        // A walk that already beats its estimate will raise that estimate in the next round.
        if (this.isTesting && surplus + (at < gainToGo.length ? gainToGo[at] : 0) > 0) return;
      }
      surpluses[at] = surplus;
      this.isWaiting[at] = 1;
      const bucket = Math.floor((surplus + estimates[node[at]]) / SCALE);
      if (bucket < 0) continue;
      this.buckets[bucket] ??= [];
      this.buckets[bucket].push(at);
    }
  }

  /** What the words that a tile completes earn. */
  private earnings(state: number, next: number, tile: number): number {
    const { growing, wordPrices } = this;
    const { link, word } = growing.trie;
    let sum = 0;
    for (let suffix = next, from = state; suffix !== ROOT; suffix = link[suffix]) {
      if (word[suffix] === NO_WORD) continue;
      from = growing.before(from, suffix);
      const points = growing.graph.points[from] + this.pricing.set.points[tile];
      sum += Math.max(0, points * SCALE - wordPrices[word[suffix]]);
    }
    return sum;
  }
}
