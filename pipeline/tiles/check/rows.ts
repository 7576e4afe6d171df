// Lists a small case's rows, depth first, with the real bag and each word counted once. It looks
// only at rows whose every tile is in a word: taking out any other tile cannot lower a score.
import { firstChildren, type States } from "./states.ts";
import { earning, pointsOf, type Table } from "./walks.ts";

export interface Listing {
  states: States;
  table: Table;
  gain: Float64Array;
  toCome: Float64Array;
  /** By tile: how many the bag holds. All blanks are counted at tile 1. */
  bag: Int32Array;
  /** The score to look for, and the least that the walk of a row with that score gains. */
  goal: number;
  least: number;
  mostSteps: number;
}

/** Gives the score of a row that reaches the goal, null if none does, or NaN if steps run out. */
export function findRow(listing: Listing): number | null {
  return new Lister(listing).extend(0, 0, 0, 0);
}

class Lister {
  private readonly first: Int32Array;
  /** By state: its length, and the longest word that it ends in, as a state, or 0. */
  private readonly depth: Int32Array;
  private readonly longest: Int32Array;
  /** By state: what its own word scores, and earns. */
  private readonly points: Int32Array;
  private readonly earned: Float64Array;
  /** From `movesAt[state]`: each move's target and kind, and the most that a walk gains from it on. */
  private readonly movesAt: Int32Array;
  private readonly targets = [0];
  private readonly kinds = [0];
  private readonly prospects = [-Infinity];
  private readonly left: Int32Array;
  /** By word: the state at which it scores most in the row so far, or 0. */
  private readonly counted: Int32Array;
  /** A stack of pairs: a word, and what `counted` held for it before. */
  private readonly replaced: number[] = [];
  private top = 0;
  private steps = 0;

  constructor(private readonly listing: Listing) {
    const { states, table, bag } = listing;
    const { size, parent, link, word } = states;
    this.first = firstChildren(parent);
    [this.depth, this.longest, this.movesAt, this.points] = [0, 0, 0, 0].map(
      () => new Int32Array(size),
    );
    this.earned = new Float64Array(size);
    for (let state = 1; state < size; state++) {
      this.depth[state] = this.depth[parent[state]] + 1;
      this.longest[state] = word[state] < 0 ? this.longest[link[state]] : state;
      this.points[state] = pointsOf(states, table, state);
      this.earned[state] = earning(states, table, state);
    }
    this.left = bag.slice();
    this.counted = new Int32Array(table.words.length);
  }

  /** `gained` leaves out repeats. `loose` counts back to the first tile that is in no word yet. */
  extend(state: number, gained: number, score: number, loose: number): number | null {
    const { depth, longest, targets, kinds, prospects, left } = this;
    const { gain, goal, least, mostSteps } = this.listing;
    if (score >= goal) return score;
    for (
      let at = this.movesAt[state] || this.listMoves(state);
      gained + prospects[at] >= least;
      at++
    ) {
      const kind = kinds[at];
      const target = targets[at];
      if (left[kind] === 0 || depth[target] <= loose) continue;
      if (++this.steps > mostSteps) return Number.NaN;
      left[kind]--;
      const found =
        longest[target] > 0
          ? this.countWords(target, gained + gain[target], score, loose)
          : this.extend(target, gained + gain[target], score, loose + 1);
      left[kind]++;
      if (found !== null) return found;
    }
    return null;
  }

  /** Counts the words that the step into a state completes, and goes on from there. */
  private countWords(state: number, gained: number, score: number, loose: number): number | null {
    const { longest, points, earned, counted, replaced, top } = this;
    const { link, word } = this.listing.states;
    let nowGained = gained;
    let nowScore = score;
    let nowTop = top;
    for (let end = longest[state]; end > 0; end = longest[link[end]]) {
      const before = counted[word[end]];
      if (before > 0) nowGained -= Math.min(earned[before], earned[end]);
      if (before > 0 && points[before] >= points[end]) continue;
      nowScore += points[end] - points[before];
      counted[word[end]] = end;
      replaced[nowTop++] = word[end];
      replaced[nowTop++] = before;
    }
    this.top = nowTop;
    const nowLoose = this.depth[longest[state]] > loose ? 0 : loose + 1;
    const found = this.extend(state, nowGained, nowScore, nowLoose);
    for (; nowTop > top; nowTop -= 2) counted[replaced[nowTop - 2]] = replaced[nowTop - 1];
    this.top = top;
    return found;
  }

  /** Each tile leads to the longest state that it can. The best prospects come first. */
  private listMoves(state: number): number {
    const { first } = this;
    const { states, gain, toCome } = this.listing;
    const { link, tile, open } = states;
    const byTile = new Map<number, number>();
    for (let from = state; from >= 0; from = from > 0 ? link[from] : -1) {
      for (let child = first[from]; child < first[from + 1]; child++) {
        if (!byTile.has(tile[child])) byTile.set(tile[child], child);
      }
    }
    const prospect = (target: number): number => gain[target] + toCome[target];
    const allowed = [...byTile.values()].filter((target) => open[target]);
    this.movesAt[state] = this.targets.length;
    // State 0 ends the moves, as no walk can afford it.
    for (const target of [...allowed.sort((a, b) => prospect(b) - prospect(a)), 0]) {
      this.targets.push(target);
      this.kinds.push(tile[target] & 1 ? 1 : tile[target]);
      this.prospects.push(target > 0 ? prospect(target) : -Infinity);
    }
    return this.movesAt[state];
  }
}
