// Estimates prices without a linear program. They prove nothing, but they are good enough to guide
// a search, and to give the solver a place to start.
//
// Give every walk the weight e^(gain / temperature), so that better walks count for more. Work out
// how often the weighted walks use each tile and each word. Raise the price of whatever they use
// more often than a real row could, and lower the other prices. Repeat this while the temperature
// falls. The weights are never summed exactly: each round improves them by one step of the power
// method.
import { type Graph, NO_WORD, ROOT, subgraph } from "../graph/graph.ts";
import { type TileSet, tileTotal } from "../graph/tile-set.ts";
import { type PriceTable, SCALE, temperatureUnit } from "./prices.ts";
import { gainsThrough, gainsToGo, markBest, stepGains } from "./walks.ts";

/**
 * The first stage runs on the whole trie. Each later one runs on the states that were used most.
 */
const STAGES = [
  { rounds: 8, temperature: 3, statesKept: 80_000 },
  { rounds: 16, temperature: 2.5, statesKept: 25_000 },
  { rounds: 20, temperature: 1.7, statesKept: 10_000 },
  { rounds: 30, temperature: 1.2, statesKept: 10_000 },
];
/**
 * If a walk on the whole trie still gains more than `gain` after the last stage, the last stages
 * are run again on the best `states`, up to `times` times.
 */
const RETRY = { times: 4, passes: 4, gain: 15, states: 20_000 };
/** Prices do not change in the first rounds of each stage, while the weights settle. */
const SETTLING_ROUNDS = 2;
/** About how many words of a good row each tile is in. */
const WORDS_PER_TILE = 7;
/** The fraction of each round's correction that is applied to the prices. */
const RATE = 0.5;
/** The fraction of the old weights that each round keeps. */
const DAMPING = 0.3;
const LARGEST_CORRECTION = 3;
/** Weights are cut off at e to this power, so that their products stay finite. */
const LARGEST_EXPONENT = 40;

export function estimatePrices(trie: Graph, set: TileSet, wordCount: number): PriceTable {
  const mean = set.counts.reduce((sum, n, kind) => sum + n * set.points[kind], 0) / tileTotal(set);
  const firstGuess = (points: number): number => (4 * points + 5 * mean) * SCALE;
  const tiles = Float64Array.from(set.counts, (_, kind) => firstGuess(set.points[kind]));
  const prices = { tiles, words: new Float64Array(wordCount) };
  const unit = temperatureUnit(tiles, set);
  const runStages = (start: Graph, stages: typeof STAGES): void => {
    let graph = start;
    for (const stage of stages) {
      const walks = new WeightedWalks(graph);
      const temperature = stage.temperature * SCALE * unit;
      for (let round = 0; round < stage.rounds; round++) {
        walks.advance(stepGains(graph, set, prices), temperature);
        if (round >= SETTLING_ROUNDS) adjust(prices, walks, set, temperature);
      }
      const keep = new Uint8Array(graph.size).fill(1, 0, 1 + set.letters.length);
      markBest(walks.use, stage.statesKept, keep);
      graph = subgraph(graph, keep);
    }
  };
  runStages(trie, STAGES);

  // States that were left out early may be profitable at the final prices. If so, bring them back.
  const keep = new Uint8Array(trie.size).fill(1, 0, 1 + set.letters.length);
  for (let retry = 0; retry < RETRY.times; retry++) {
    const gains = stepGains(trie, set, prices);
    if (gainsToGo(trie, gains, RETRY.passes)[ROOT] <= RETRY.gain * SCALE * unit) break;
    markBest(gainsThrough(trie, gains, RETRY.passes), RETRY.states, keep);
    runStages(subgraph(trie, keep), STAGES.slice(-2));
  }

  // A blank is worth the most that it saves, less the points that it gives up.
  const savings = [...set.letters].map(
    (_, kind) => tiles[kind] - WORDS_PER_TILE * SCALE * set.points[kind],
  );
  tiles[set.blankKind] = Math.max(0, ...savings);
  return prices;
}

/**
 * Moves each price toward the level at which the walks use its tile or word as a real row would.
 */
function adjust(prices: PriceTable, walks: WeightedWalks, set: TileSet, temperature: number): void {
  const { graph, use, growth, wordsEnded } = walks;
  const kindUse = new Float64Array(set.blankKind);
  for (let state = 1; state < graph.size; state++) kindUse[graph.tile[state]] += use[state];
  const laid = kindUse.reduce((sum, uses) => sum + uses, 0);
  // Multiplying a use by this gives the uses in a walk that is as long as a row.
  const perRow = tileTotal(set) / laid;
  const change = (overuse: number): number =>
    RATE * temperature * Math.min(LARGEST_CORRECTION, overuse - 1);

  // The trie has no blanks, so each letter's supply gets an equal share of them.
  const extra = (set.counts[set.blankKind] + 0.01) / set.blankKind;
  const changes = kindUse.map((uses, kind) => change((uses * perRow) / (set.counts[kind] + extra)));
  // All prices also move together, so that the walks' total weight neither grows nor shrinks.
  const drift =
    changes.reduce((sum, step, kind) => sum + step * set.counts[kind], 0) / tileTotal(set);
  const common = (RATE * temperature * Math.log(growth) * wordsEnded) / laid - drift;
  changes.forEach((step, kind) => {
    prices.tiles[kind] += common + step;
  });
  // A word is used by the steps into its own state, and into any state that has it as a suffix.
  const wordUse = use.slice();
  for (let state = graph.size - 1; state > ROOT; state--) {
    wordUse[graph.link[state]] += wordUse[state];
    const word = graph.word[state];
    if (word === NO_WORD || (prices.words[word] === 0 && wordUse[state] * perRow < 1)) continue;
    const price = prices.words[word] + change(wordUse[state] * perRow);
    prices.words[word] = Math.max(0, Math.min(graph.points[state] * SCALE, price));
  }
}

/**
 * The weighted walks. Each lays a word or a single tile, falls back to any suffix of it, and goes
 * on from there.
 */
class WeightedWalks {
  /** How often the walks step into each state, and how often they end a word, on the same scale. */
  readonly use: Float64Array;
  wordsEnded = 0;
  /** The factor by which one more word multiplies the weight of all walks. */
  growth = 1;
  /** For each state, the weight of the walks that fall back to it. */
  private arriving: Float64Array;
  /** For each state, the weight of the walks that go on from it or from any of its suffixes. */
  private leaving: Float64Array;

  constructor(readonly graph: Graph) {
    this.use = new Float64Array(graph.size);
    this.arriving = new Float64Array(graph.size).fill(1, ROOT, 1);
    this.leaving = new Float64Array(graph.size).fill(1);
  }

  /** Makes the walks one word longer. */
  advance(gains: Float64Array, temperature: number): void {
    const { size, parent, link, word } = this.graph;
    const { use, arriving, leaving } = this;
    const reached = new Float64Array(size);
    const weight = new Float64Array(size);
    for (let state = 1; state < size; state++) {
      weight[state] = Math.exp(Math.min(LARGEST_EXPONENT, gains[state] / temperature));
      reached[state] = (reached[parent[state]] + arriving[parent[state]]) * weight[state];
    }
    const nextArriving = new Float64Array(size);
    const nextLeaving = new Float64Array(size);
    let before = arriving[ROOT] * leaving[ROOT];
    this.wordsEnded = 0;
    for (let state = size - 1; state > ROOT; state--) {
      const ends = word[state] !== NO_WORD || parent[state] === ROOT ? 1 : 0;
      const onward = nextLeaving[state] + ends * leaving[link[state]];
      nextLeaving[parent[state]] += weight[state] * onward;
      nextArriving[link[state]] += nextArriving[state] + ends * reached[state];
      use[state] = reached[state] * onward;
      this.wordsEnded += ends * reached[state] * leaving[link[state]];
      before += arriving[state] * (leaving[state] - leaving[link[state]]);
    }
    for (let state = 1; state < size; state++) nextLeaving[state] += nextLeaving[link[state]];
    this.growth = this.wordsEnded / before;
    this.arriving = damped(arriving, nextArriving);
    this.leaving = damped(leaving, nextLeaving);
  }
}

/**
 * Scales the new weights so that the root's is 1, and mixes in the old so that they do not
 * oscillate.
 */
function damped(old: Float64Array, next: Float64Array): Float64Array {
  const scale = (1 - DAMPING) / next[ROOT];
  for (let state = 0; state < next.length; state++)
    next[state] = DAMPING * old[state] + scale * next[state];
  return next;
}
