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

export function listRows(
  pricing: Pricing,
  graph: CaseGraph,
  priced: Priced,
  goal: number,
  mostSteps: number,
): Listing {
  const lister = new Lister(pricing, graph, priced, goal, mostSteps);
  lister.extend(ROOT, 0, 0, 0, 0);
  return { isComplete: lister.stepsLeft >= 0, best: lister.best };
}

class Lister {
  best: number[] | null = null;
  /** In thousandths: how much a row may lose and still reach the goal. */
  private slack: number;
  private readonly first: Int32Array;
  private readonly depth: Uint16Array;
  /** By state: the longest word that ends there, as a state, and what its own word earns. */
  private readonly longest: Int32Array;
  private readonly earned: Float64Array;
  /** From `movesAt[state]`: the loss, kind and target of each move, the least loss first. */
  private readonly moves = [END];
  private readonly movesAt: Int32Array;
  private readonly left: Int32Array;
  private readonly row: Uint8Array;
  /** By word: the state at which the word has scored most so far, or the root. */
  private readonly counted: Int32Array;
  private readonly undo: Int32Array;
  private undoEnd = 0;

  constructor(
    private readonly pricing: Pricing,
    private readonly graph: CaseGraph,
    private readonly priced: Priced,
    private goal: number,
    public stepsLeft: number,
  ) {
    const { size, link, word, points } = graph;
    this.slack = Math.min(END - 1, Math.round((pricing.total(priced.prices) - goal) * SCALE));
    [this.first, this.depth] = [firstChildren(graph), depths(graph)];
    [this.longest, this.movesAt] = [new Int32Array(size), new Int32Array(size)];
    this.earned = new Float64Array(size);
    for (let state = 1; state < size; state++) {
      this.longest[state] = word[state] === NO_WORD ? this.longest[link[state]] : state;
      if (word[state] === NO_WORD) continue;
      this.earned[state] = Math.max(
        0,
        points[state] * SCALE - (priced.prices.words.get(word[state]) ?? 0),
      );
    }
    this.left = pricing.set.counts.slice();
    this.row = new Uint8Array(tileTotal(pricing.set));
    this.counted = new Int32Array(pricing.words.length);
    this.undo = new Int32Array(this.row.length * (this.row.length + 1));
  }

  /** `loose` is how far back the first tile lies that is in no word yet. */
  extend(state: number, length: number, lost: number, score: number, loose: number): void {
    const { moves, left, depth } = this;
    if (score >= this.goal) {
      this.best = [...this.row.subarray(0, length)];
      this.slack -= (score + 1 - this.goal) * SCALE;
      this.goal = score + 1;
    }
    for (
      let at = this.movesAt[state] || this.addMoves(state);
      lost + moves[at] <= this.slack;
      at += 3
    ) {
      const kind = moves[at + 1];
      if (left[kind] === 0 || loose >= depth[moves[at + 2]]) continue;
      if (--this.stepsLeft < 0) return;
      left[kind]--;
      this.stepInto(moves[at + 2], length, lost + moves[at], score, loose);
      left[kind]++;
    }
  }

  private stepInto(
    state: number,
    length: number,
    lost: number,
    score: number,
    loose: number,
  ): void {
    const { longest, earned, counted, undo, undoEnd } = this;
    const { link, word, points } = this.graph;
    let nowLost = lost;
    let nowScore = score;
    let top = undoEnd;
    for (let end = longest[state]; end !== ROOT; end = longest[link[end]]) {
      const before = counted[word[end]];
      if (before !== ROOT) nowLost += Math.min(earned[before], earned[end]) | 0;
      if (before !== ROOT && points[before] >= points[end]) continue;
      nowScore += points[end] - points[before];
      undo[top++] = word[end];
      undo[top++] = before;
      counted[word[end]] = end;
    }
    if (nowLost <= this.slack) {
      this.row[length] = this.graph.tile[state];
      this.undoEnd = top;
      this.extend(
        state,
        length + 1,
        nowLost,
        nowScore,
        this.depth[longest[state]] > loose ? 0 : loose + 1,
      );
      this.undoEnd = undoEnd;
    }
    for (; top > undoEnd; top -= 2) counted[undo[top - 2]] = undo[top - 1];
  }

  /** Each tile leads to the longest state that it can. */
  private addMoves(state: number): number {
    const { first, moves } = this;
    const { link, tile } = this.graph;
    const { gains, toCome } = this.priced;
    const loss = (target: number): number => toCome[state] - gains[target] - toCome[target];
    const isTaken = new Uint8Array(2 * BLANK_BIT);
    const targets: number[] = [];
    for (let from = state, isLast = false; !isLast; from = link[from]) {
      for (let child = first[from]; child < first[from + 1]; child++) {
        if (!isTaken[tile[child]] && loss(child) <= this.slack) targets.push(child);
        isTaken[tile[child]] = 1;
      }
      isLast = from === ROOT;
    }
    this.movesAt[state] = moves.length;
    for (const target of targets.sort((a, b) => loss(a) - loss(b))) {
      moves.push(loss(target) | 0, this.pricing.set.kindOf[tile[target]], target);
    }
    moves.push(END);
    return this.movesAt[state];
  }
}
