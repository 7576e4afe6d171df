// Finishes a small case by listing its rows, depth first, with the real bag and each word counted
// once. Every move loses something against the best walk, and a branch ends when it has lost more
// than the case's total can spare.
import { depths, firstChildren, NO_WORD, ROOT } from "../graph/graph.ts";
import { BLANK_BIT, tileTotal } from "../graph/tile-set.ts";
import { SCALE } from "../prices/prices.ts";
import type { CaseGraph } from "./case-graph.ts";
import type { Priced } from "./column-generation.ts";
import type { Pricing } from "./pricing.ts";

export interface Listing {
  /** False if it ran out of steps. */
  isComplete: boolean;
  /** The tiles of the best row that reached the goal. The goal rose past each such row. */
  best: number[] | null;
}

/** Ends each state's moves, as no branch can afford it. */
const END = 2 ** 29;

/**
 * After its loss, a move holds: the kind of its tile, where the move after it is, its state, that
 * state's length and its longest word's, where that state's moves are once they are known, and then
 * each word that earns there, with what it earns.
 */
const KIND = 1;
const AFTER = 2;
const STATE = 3;
const LENGTH = 4;
const WORD_LENGTH = 5;
const MOVES = 6;
const EARNINGS = 7;

// biome-ignore lint/complexity/noExcessiveCognitiveComplexity: much of a solve is spent in this loop, and calls would slow it
export function listRows(
  pricing: Pricing,
  graph: CaseGraph,
  priced: Priced,
  firstGoal: number,
  mostSteps: number,
): Listing {
  let [goal, best] = [firstGoal, null as number[] | null];
  /** In thousandths: how much a row may lose and still reach a score. */
  const slackFor = (score: number): number =>
    Math.min(END - 1, Math.round((pricing.total(priced.prices) - score) * SCALE)) | 0;
  let slack = slackFor(goal);
  const { moves, movesOf } = moveLists(pricing, graph, priced, slack);
  const scoreOf = scorer(graph, moves, pricing.wordTable);
  const left = pricing.set.counts.slice();
  const tiles = tileTotal(pricing.set);
  const leastLength = tiles - mostLeftOut(left, priced.prices.tiles, slack);
  const laid = new Int32Array(tiles);
  const choices = new Int32Array(5 * tiles);
  // The row's words and what they earned. `entryOf` is never cleared: an entry must point back.
  const entries = new Int32Array(tiles * (tiles + 1));
  const entryOf = pricing.wordNotes;
  // `loose` is how far back the first tile lies that is in no word yet.
  let [length, lost, loose, entriesEnd, choicesEnd, steps] = [0, 0, 0, 0, 0, 0];
  for (let move = movesOf(ROOT); steps <= mostSteps; ) {
    if (lost + moves[move] > slack) {
      // A row scores no less than its beginning, so only one that can go no further is scored.
      const score = length >= leastLength ? scoreOf(laid, length) : -1;
      if (score >= goal) {
        best = Array.from(laid.subarray(0, length), (one) => graph.tile[moves[one + STATE]]);
        goal = score + 1;
        slack = slackFor(goal);
      }
      if (choicesEnd === 0) return { isComplete: true, best };
      choicesEnd -= 5;
      while (length > choices[choicesEnd]) left[moves[laid[--length] + KIND]]++;
      move = choices[choicesEnd + 1];
      lost = choices[choicesEnd + 2];
      loose = choices[choicesEnd + 3];
      entriesEnd = choices[choicesEnd + 4];
    }
    const after = moves[move + AFTER];
    if (left[moves[move + KIND]] === 0 || loose >= moves[move + LENGTH]) {
      move = after;
      continue;
    }
    if (lost + moves[after] <= slack) {
      choices[choicesEnd] = length;
      choices[choicesEnd + 1] = after;
      choices[choicesEnd + 2] = lost;
      choices[choicesEnd + 3] = loose;
      choices[choicesEnd + 4] = entriesEnd;
      choicesEnd += 5;
    }
    steps++;
    laid[length++] = move;
    left[moves[move + KIND]]--;
    lost += moves[move];
    loose = moves[move + WORD_LENGTH] > loose ? 0 : loose + 1;
    for (let at = move + EARNINGS; at < after; at += 2) {
      const entry = entryOf[moves[at]];
      if (entry < entriesEnd && entries[entry] === moves[at]) {
        lost += Math.min(entries[entry + 1], moves[at + 1]);
      } else {
        entryOf[moves[at]] = entriesEnd;
        entries[entriesEnd++] = moves[at];
        entries[entriesEnd++] = moves[at + 1];
      }
    }
    move = moves[move + MOVES] ||= movesOf(moves[move + STATE]);
  }
  return { isComplete: false, best };
}

/** How many tiles a row can do without, as it forfeits their prices. */
function mostLeftOut(counts: Int32Array, prices: Float64Array, slack: number): number {
  let [count, rest] = [0, slack];
  for (const kind of [...counts.keys()].sort((a, b) => prices[a] - prices[b])) {
    const taken =
      prices[kind] > 0 ? Math.min(counts[kind], Math.floor(rest / prices[kind])) : counts[kind];
    [count, rest] = [count + taken, rest - taken * prices[kind]];
  }
  return count;
}

/** Scores a row of moves. Each word counts where it is worth most. A listing can score millions. */
function scorer(
  { link, word, points }: CaseGraph,
  moves: number[],
  worth: Float64Array,
): (laid: Int32Array, length: number) => number {
  const met: number[] = [];
  return (laid, length) => {
    let count = 0;
    for (let at = 0; at < length; at++) {
      for (let end = moves[laid[at] + STATE]; end !== ROOT; end = link[end]) {
        if (word[end] === NO_WORD) continue;
        met[count++] = word[end];
        worth[word[end]] = Math.max(worth[word[end]], points[end]);
      }
    }
    let score = 0;
    for (let at = 0; at < count; at++) {
      score += worth[met[at]];
      worth[met[at]] = 0;
    }
    return score;
  };
}

/** `movesOf` gives where in `moves` a state's begin, and adds them if need be, the least loss first. */
function moveLists(
  { set }: Pricing,
  graph: CaseGraph,
  { gains, toCome, prices }: Priced,
  slack: number,
): { moves: number[]; movesOf(state: number): number } {
  const { size, link, tile, word, points } = graph;
  const [first, depth, starts] = [firstChildren(graph), depths(graph), new Int32Array(size)];
  const takenBy = new Int32Array(2 * BLANK_BIT).fill(-1);
  const moves = [END];
  const add = (target: number, loss: number): void => {
    const move = moves.length;
    moves.push(loss | 0, set.kindOf[tile[target]], 0, target, depth[target], 0, 0);
    for (let end = target; end !== ROOT; end = link[end]) {
      if (word[end] === NO_WORD) continue;
      moves[move + WORD_LENGTH] ||= depth[end];
      const earned = points[end] * SCALE - (prices.words.get(word[end]) ?? 0);
      if (earned > 0) moves.push(word[end], Math.min(END, earned) | 0);
    }
    moves[move + AFTER] = moves.length;
  };
  const movesOf = (state: number): number => {
    if (starts[state] > 0) return starts[state];
    const loss = (target: number): number => toCome[state] - gains[target] - toCome[target];
    const targets: number[] = [];
    // Each tile leads to the longest state that it can.
    for (let from = state, isLast = false; !isLast; from = link[from]) {
      for (let child = first[from]; child < first[from + 1]; child++) {
        if (takenBy[tile[child]] !== state && loss(child) <= slack) targets.push(child);
        takenBy[tile[child]] = state;
      }
      isLast = from === ROOT;
    }
    starts[state] = moves.length;
    for (const target of targets.sort((a, b) => loss(a) - loss(b))) add(target, loss(target));
    moves.push(END);
    return starts[state];
  };
  return { moves, movesOf };
}
