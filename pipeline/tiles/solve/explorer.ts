// Grows a graph along the walks that could matter at some prices, which must hold on it so far.
import { NO_WORD, ROOT } from "../graph/graph.ts";
import { BLANK_BIT } from "../graph/tile-set.ts";
import { SCALE } from "../prices/prices.ts";
import type { Priced } from "./column-generation.ts";
import type { GrowingGraph } from "./growing-graph.ts";
import type { Pricing } from "./pricing.ts";

/** Where prices are far from holding, they are found again once this many states have been added. */
const STATES_A_ROUND = 150_000;

export class Explorer {
  /** By node: the most that a walk gains from any of its base states on. */
  private readonly hopes: Float64Array;
  private readonly wordPrices: Float64Array;
  /** By state: the best lead of a walk that has come to it. */
  private readonly leads: Float64Array;
  /** The states to walk on from, by the whole points that a walk through them may end ahead. */
  private readonly waiting: number[][] = [];
  private readonly isWaiting: Uint8Array;
  private mayGain = false;

  constructor(
    private readonly growing: GrowingGraph,
    private readonly pricing: Pricing,
    private readonly priced: Priced,
  ) {
    const { graph, trie, node, baseSize } = growing;
    const hopes = new Float64Array(trie.size);
    for (let state = ROOT; state < baseSize; state++)
      hopes[node[state]] = Math.max(hopes[node[state]], priced.toCome[state]);
    this.hopes = hopes;
    this.wordPrices = new Float64Array(pricing.words.length);
    for (const [word, price] of priced.prices.words) this.wordPrices[word] = price;
    this.leads = new Float64Array(node.length).fill(-Infinity, ROOT, graph.size);
    this.isWaiting = new Uint8Array(node.length);
  }

  /** Adds the states of walks that might beat the hopes. False if there are none: the prices hold. */
  growToBeat(): boolean {
    const { graph, node, baseSize } = this.growing;
    const { size } = graph;
    for (let state = ROOT; state < baseSize; state++) this.leads[state] = -this.hopes[node[state]];
    for (let state = ROOT; state < baseSize; state++) this.walkFrom(state);
    this.walkOn(size + STATES_A_ROUND);
    return graph.size > size;
  }

  /** Adds those of every walk from the root that loses at most `slack` points. */
  growWithin(slack: number): void {
    this.mayGain = true;
    this.leads[ROOT] = Math.round(slack * SCALE) + 1;
    this.walkFrom(ROOT);
    this.walkOn(Infinity);
  }

  /** The most hopeful walks go first. */
  private walkOn(mostStates: number): void {
    const { waiting, isWaiting } = this;
    while (waiting.length > 0 && this.growing.graph.size < mostStates) {
      for (const state of waiting.pop() ?? []) {
        if (!isWaiting[state]) continue;
        isWaiting[state] = 0;
        this.walkFrom(state);
      }
    }
  }

  private walkFrom(state: number): void {
    const { trie, node, firstNode } = this.growing;
    for (let next = firstNode[node[state]]; next < firstNode[node[state] + 1]; next++) {
      this.lay(state, next, trie.tile[next]);
      this.lay(state, next, trie.tile[next] | BLANK_BIT);
    }
  }

  private lay(state: number, next: number, tile: number): void {
    const { growing, leads, hopes } = this;
    const { graph, node } = growing;
    const { prices, toCome } = this.priced;
    const lead =
      leads[state] + this.earnings(state, next, tile) - prices.tiles[this.pricing.set.kindOf[tile]];
    if (lead + hopes[next] <= 0 || !growing.mayLay(state, next, tile)) return;
    const { size } = graph;
    for (
      let at = growing.childOf(state, next, tile);
      at >= size || lead > leads[at];
      at = graph.link[at]
    ) {
      // A walk that does beat its hope raises that in the next round, and needs no following.
      if (!this.mayGain && lead + (at < toCome.length ? toCome[at] : 0) > 0 && at < size) return;
      leads[at] = lead;
      this.isWaiting[at] = 1;
      const band = Math.floor((lead + hopes[node[at]]) / SCALE);
      if (band < 0) continue;
      this.waiting[band] ??= [];
      this.waiting[band].push(at);
    }
  }

  /** What the words that a tile completes earn. */
  private earnings(state: number, next: number, tile: number): number {
    const { growing, wordPrices } = this;
    const { link, word } = growing.trie;
    let sum = 0;
    for (let ending = next, from = state; ending !== ROOT; ending = link[ending]) {
      if (word[ending] === NO_WORD) continue;
      from = growing.before(from, ending);
      const points = growing.graph.points[from] + this.pricing.set.points[tile];
      sum += Math.max(0, points * SCALE - wordPrices[word[ending]]);
    }
    return sum;
  }
}
