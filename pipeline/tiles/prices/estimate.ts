// Prices without a linear program, good enough to guide a search. Weigh every walk by e to the
// power of its value over a temperature. Raise the price of each tile or word that such a walk uses
// more than a row could, lower the rest, and cool. One round is one step of the power method.
import { type Graph, NO_WORD, ROOT, subgraph } from "../graph/graph.ts";
import { type TileSet, tileTotal } from "../graph/tile-set.ts";
import { type PriceTable, SCALE, temperatureUnit } from "./prices.ts";
import { markBest, stepGains, valuesThrough, valuesToCome } from "./walks.ts";

/** The first rounds run on the whole trie, and the later ones on its most used states. */
const STAGES = [
  { rounds: 8, temperature: 3, statesKept: 80_000 },
  { rounds: 16, temperature: 2.5, statesKept: 25_000 },
  { rounds: 20, temperature: 1.7, statesKept: 10_000 },
  { rounds: 30, temperature: 1.2, statesKept: 10_000 },
];
const RETRY = { times: 4, sweeps: 4, gain: 15, states: 20_000 };
/** Prices stand still for this many rounds of each stage, while the weights settle. */
const SETTLING_ROUNDS = 2;
/** About how many words of a good row each tile is in. */
const WORDS_PER_TILE = 7;
/** How much of each round's correction is applied, and how much of the old weights is kept. */
const RATE = 0.5;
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
    for (const { rounds, temperature, statesKept } of stages) {
      const walks = new SoftWalks(graph);
      const heat = temperature * SCALE * unit;
      for (let round = 0; round < rounds; round++) {
        walks.advance(stepGains(graph, set, prices), heat);
        if (round >= SETTLING_ROUNDS) adjust(prices, walks, set, heat);
      }
      const keep = new Uint8Array(graph.size).fill(1, 0, 1 + set.letters.length);
      markBest(walks.use, statesKept, keep);
      graph = subgraph(graph, keep);
    }
  };
  runStages(trie, STAGES);

  // States that were dropped early may have become bargains. If so, take them back and try again.
  const keep = new Uint8Array(trie.size).fill(1, 0, 1 + set.letters.length);
  for (let retry = 0; retry < RETRY.times; retry++) {
    const gains = stepGains(trie, set, prices);
    if (valuesToCome(trie, gains, RETRY.sweeps)[ROOT] <= RETRY.gain * SCALE * unit) break;
    markBest(valuesThrough(trie, gains, RETRY.sweeps), RETRY.states, keep);
    runStages(subgraph(trie, keep), STAGES.slice(-2));
  }

  // A blank is worth the most that it saves, less the points that it gives up.
  const savings = [...set.letters].map(
    (_, kind) => tiles[kind] - WORDS_PER_TILE * SCALE * set.points[kind],
  );
  tiles[set.blankKind] = Math.max(0, ...savings);
  return prices;
}

function adjust(prices: PriceTable, walks: SoftWalks, set: TileSet, heat: number): void {
  const { graph, use, growth, wordsEnded } = walks;
  const kindUse = new Float64Array(set.blankKind);
  for (let state = 1; state < graph.size; state++) kindUse[graph.tile[state]] += use[state];
  const laid = kindUse.reduce((sum, uses) => sum + uses, 0);
  const rowShare = tileTotal(set) / laid;
  const change = (overuse: number): number =>
    RATE * heat * Math.min(LARGEST_CORRECTION, overuse - 1);

  // The blanks are shared out among the letters.
  const extra = (set.counts[set.blankKind] + 0.01) / set.blankKind;
  const changes = kindUse.map((uses, kind) =>
    change((uses * rowShare) / (set.counts[kind] + extra)),
  );
  // All prices also move together, so that the walks' total weight neither grows nor shrinks.
  const drift =
    changes.reduce((sum, step, kind) => sum + step * set.counts[kind], 0) / tileTotal(set);
  const common = (RATE * heat * Math.log(growth) * wordsEnded) / laid - drift;
  changes.forEach((step, kind) => {
    prices.tiles[kind] += common + step;
  });
  const wordUse = use.slice();
  for (let state = graph.size - 1; state > ROOT; state--) {
    wordUse[graph.link[state]] += wordUse[state];
    const word = graph.word[state];
    if (word === NO_WORD || (prices.words[word] === 0 && wordUse[state] * rowShare < 1)) continue;
    const price = prices.words[word] + change(wordUse[state] * rowShare);
    prices.words[word] = Math.max(0, Math.min(graph.points[state] * SCALE, price));
  }
}

/** The weighted walks that lay a word or a lone tile, drop to any ending of it, and go on. */
class SoftWalks {
  /** How often each state is stepped into, and a word ended, up to a common factor. */
  readonly use: Float64Array;
  wordsEnded = 0;
  /** The factor by which one more word multiplies the weight of all walks. */
  growth = 1;
  /** The weight of the walks that drop to each state, and of those that go on from any ending. */
  private arriving: Float64Array;
  private leaving: Float64Array;

  constructor(readonly graph: Graph) {
    this.use = new Float64Array(graph.size);
    this.arriving = new Float64Array(graph.size).fill(1, ROOT, 1);
    this.leaving = new Float64Array(graph.size).fill(1);
  }

  advance(gains: Float64Array, heat: number): void {
    const { size, parent, link, word } = this.graph;
    const { use, arriving, leaving } = this;
    const reached = new Float64Array(size);
    const weight = gains;
    for (let state = 1; state < size; state++) {
      weight[state] = Math.exp(Math.min(LARGEST_EXPONENT, gains[state] / heat));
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
    this.arriving = blend(arriving, nextArriving);
    this.leaving = blend(leaving, nextLeaving);
  }
}

/** Scales new weights so that the root's is 1, and mixes in some of the old to damp swings. */
function blend(old: Float64Array, next: Float64Array): Float64Array {
  const scale = (1 - DAMPING) / next[ROOT];
  for (let state = 0; state < next.length; state++)
    next[state] = DAMPING * old[state] + scale * next[state];
  return next;
}
