// Finishes a small case by listing its rows, depth first, with the real bag and with each word
// counted once. Each tile that is laid loses something against the best walk, and a word that
// appears again loses what it earned. A branch ends when it has lost more than the slack, which is
// the case's total less the goal.
import { depths, firstChildren, NO_WORD, ROOT } from "../graph/graph.ts";
import { tileTotal } from "../graph/tile-set.ts";
import { SCALE } from "../prices/prices.ts";
import type { CaseGraph } from "./case-graph.ts";
import type { Priced } from "./column-generation.ts";
import type { Pricing } from "./pricing.ts";

interface Listing {
  /** False if the listing ran out of steps. */
  isComplete: boolean;
  /** The tiles of the best row that reached the goal. The goal rises past each such row. */
  best: number[] | null;
}

/** Laying one tile after a state. Losses and earnings are in thousandths of a point. */
interface Move {
  target: number;
  kind: number;
  /** How much less the best walk that makes this move gains than the best walk from the state. */
  loss: number;
  /** The number of tiles in the target state, and in the longest word that it completes. */
  stateLength: number;
  wordLength: number;
  /** The completed words that earn more than 0. */
  earnings: { word: number; earned: number }[];
  /** The moves from the target, which are worked out when a row first gets there. */
  next: Move[] | null;
}

export function listRows(
  pricing: Pricing,
  graph: CaseGraph,
  priced: Priced,
  goal: number,
  mostSteps: number,
): Listing {
  return new RowLister(pricing, graph, priced, goal, mostSteps).run();
}

class RowLister {
  private readonly firstChild: Int32Array;
  private readonly depth: Uint16Array;
  private readonly movesByState = new Map<number, Move[]>();
  private readonly tilesLeft: Int32Array;
  private readonly fewestTiles: number;
  private readonly row: Move[] = [];
  /** For each word, what it earned at its first appearance in the row, or 0 if it has none. */
  private readonly firstEarned: Float64Array;
  /** The words that have such an entry, in the order in which they appeared. */
  private readonly earners: number[] = [];
  /** How much a row may lose, in thousandths of a point, and still reach the goal. */
  private slack: number;
  private best: number[] | null = null;

  constructor(
    private readonly pricing: Pricing,
    private readonly graph: CaseGraph,
    private readonly priced: Priced,
    private goal: number,
    private stepsLeft: number,
  ) {
    const { set, words } = pricing;
    this.firstChild = firstChildren(graph);
    this.depth = depths(graph);
    this.tilesLeft = set.counts.slice();
    this.firstEarned = new Float64Array(words.length);
    this.slack = this.slackFor(goal);
    this.fewestTiles = tileTotal(set) - mostLeftOut(set.counts, priced.prices.tiles, this.slack);
  }

  run(): Listing {
    const isComplete = this.extend(this.movesFrom(ROOT), 0, 0);
    return { isComplete, best: this.best };
  }

  private slackFor(goal: number): number {
    return Math.round((this.pricing.total(this.priced.prices) - goal) * SCALE);
  }

  /**
   * Tries each move after the current row. Returns false if it runs out of steps.
   * @param lost what the row has lost so far
   * @param uncovered how many tiles back the first tile lies that is in no word yet, or 0
   */
  private extend(moves: Move[], lost: number, uncovered: number): boolean {
    const { row, tilesLeft, firstEarned, earners } = this;
    const earnerCount = earners.length;
    let wasExtended = false;
    for (const move of moves) {
      if (lost + move.loss > this.slack) break;
      // A tile before the start of the state can never be part of a word. Such a row scores no
      // more than the same row without that tile, so it is skipped.
      if (tilesLeft[move.kind] === 0 || move.stateLength <= uncovered) continue;
      if (--this.stepsLeft < 0) return false;
      wasExtended = true;

      row.push(move);
      tilesLeft[move.kind]--;
      const loss = move.loss + this.addWords(move);
      move.next ??= this.movesFrom(move.target);
      const stillUncovered = move.wordLength > uncovered ? 0 : uncovered + 1;
      if (!this.extend(move.next, lost + loss, stillUncovered)) return false;

      while (earners.length > earnerCount) firstEarned[earners.pop() as number] = 0;
      tilesLeft[move.kind]++;
      row.pop();
    }
    // No tile lowers a score, so only a row that goes no further needs to be scored.
    if (!wasExtended && row.length >= this.fewestTiles) this.keepIfBest();
    return true;
  }

  /** Notes the new words of a move, and returns what its repeated words lose. */
  private addWords({ earnings }: Move): number {
    let loss = 0;
    for (const { word, earned } of earnings) {
      const before = this.firstEarned[word];
      loss += Math.min(before, earned);
      if (before > 0) continue;
      this.firstEarned[word] = earned;
      this.earners.push(word);
    }
    return loss;
  }

  /** Scores the current row, with each word counted where it is worth most. */
  private keepIfBest(): void {
    const { link, tile, word, points } = this.graph;
    const worth = new Map<number, number>();
    for (const { target } of this.row) {
      for (let suffix = target; suffix !== ROOT; suffix = link[suffix]) {
        if (word[suffix] === NO_WORD) continue;
        worth.set(word[suffix], Math.max(worth.get(word[suffix]) ?? 0, points[suffix]));
      }
    }
    const score = [...worth.values()].reduce((sum, value) => sum + value, 0);
    if (score < this.goal) return;
    this.best = this.row.map(({ target }) => tile[target]);
    this.goal = score + 1;
    this.slack = this.slackFor(this.goal);
  }

  /** The moves from a state that lose no more than the whole slack, with the least loss first. */
  private movesFrom(state: number): Move[] {
    const known = this.movesByState.get(state);
    if (known) return known;
    const { gains, gainToGo } = this.priced;
    const lossOf = (target: number): number => gainToGo[state] - gains[target] - gainToGo[target];
    const moves = this.targetsOf(state)
      .filter((target) => lossOf(target) <= this.slack)
      .map((target) => this.moveTo(target, lossOf(target)))
      .sort((a, b) => a.loss - b.loss);
    this.movesByState.set(state, moves);
    return moves;
  }

  /** For each tile, the longest state that the row ends in once that tile is laid. */
  private targetsOf(state: number): number[] {
    const { link, tile } = this.graph;
    const byTile = new Map<number, number>();
    for (let suffix = state; ; suffix = link[suffix]) {
      for (let child = this.firstChild[suffix]; child < this.firstChild[suffix + 1]; child++) {
        if (!byTile.has(tile[child])) byTile.set(tile[child], child);
      }
      if (suffix === ROOT) return [...byTile.values()];
    }
  }

  private moveTo(target: number, loss: number): Move {
    const { link, tile, word, points } = this.graph;
    const earnings: Move["earnings"] = [];
    let wordLength = 0;
    for (let suffix = target; suffix !== ROOT; suffix = link[suffix]) {
      if (word[suffix] === NO_WORD) continue;
      wordLength ||= this.depth[suffix];
      const earned = points[suffix] * SCALE - (this.priced.prices.words.get(word[suffix]) ?? 0);
      if (earned > 0) earnings.push({ word: word[suffix], earned });
    }
    const kind = this.pricing.set.kindOf[tile[target]];
    const stateLength = this.depth[target];
    return { target, kind, loss, stateLength, wordLength, earnings, next: null };
  }
}

/** The most tiles that a row can leave in the bag, given that it loses the price of each. */
function mostLeftOut(counts: Int32Array, prices: Float64Array, slack: number): number {
  let leftOut = 0;
  let rest = slack;
  for (const kind of [...counts.keys()].sort((a, b) => prices[a] - prices[b])) {
    const affordable = prices[kind] > 0 ? Math.floor(rest / prices[kind]) : Infinity;
    const count = Math.min(counts[kind], affordable);
    leftOut += count;
    rest -= count * prices[kind];
  }
  return leftOut;
}
