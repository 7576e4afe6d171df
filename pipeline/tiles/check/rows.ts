// Lists a small case's rows, depth first, with the real bag and each word counted once. It looks
// only at rows whose every tile is in a word: taking out any other tile cannot lower a score.
import { firstChildren, type States } from "./states.ts";
import { earning, type Table } from "./walks.ts";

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
  /** By state: what its own word earns, and the most that a walk gains from the step into it on. */
  private readonly earned: Float64Array;
  private readonly prospect: Float64Array;
  private readonly moves: Int32Array[];
  private readonly left: Int32Array;
  /** By word: the state at which it scores most in the row so far, or 0. */
  private readonly counted: Int32Array;
  /** Pairs of what `counted` held before, and for which word. */
  private readonly replaced: number[] = [];
  private steps = 0;

  constructor(private readonly listing: Listing) {
    const { states, table, gain, toCome, bag } = listing;
    const { size, parent, link, word } = states;
    this.first = firstChildren(parent);
    [this.depth, this.longest] = [new Int32Array(size), new Int32Array(size)];
    [this.earned, this.prospect] = [new Float64Array(size), new Float64Array(size)];
    for (let state = 1; state < size; state++) {
      this.depth[state] = this.depth[parent[state]] + 1;
      this.longest[state] = word[state] < 0 ? this.longest[link[state]] : state;
      this.earned[state] = earning(states, table, state);
      this.prospect[state] = gain[state] + toCome[state];
    }
    this.moves = Array(size);
    this.left = bag.slice();
    this.counted = new Int32Array(table.words.length);
  }

  /** `gained` leaves out repeats. `loose` counts back to the first tile that is in no word yet. */
  extend(state: number, gained: number, score: number, loose: number): number | null {
    const { depth, prospect, left } = this;
    const { states, goal, least, mostSteps } = this.listing;
    if (score >= goal) return score;
    const targets = this.moves[state] ?? this.listMoves(state);
    for (let at = 0; at < targets.length && gained + prospect[targets[at]] >= least; at++) {
      const target = targets[at];
      const kind = states.tile[target] & 1 ? 1 : states.tile[target];
      if (left[kind] === 0 || depth[target] <= loose) continue;
      if (++this.steps > mostSteps) return Number.NaN;
      left[kind]--;
      const found = this.stepInto(target, gained, score, loose);
      left[kind]++;
      if (found !== null) return found;
    }
    return null;
  }

  private stepInto(state: number, gained: number, score: number, loose: number): number | null {
    const { depth, longest, earned, counted, replaced } = this;
    const { link, word, points } = this.listing.states;
    const mark = replaced.length;
    let nowGained = gained + this.listing.gain[state];
    let nowScore = score;
    for (let end = longest[state]; end > 0; end = longest[link[end]]) {
      const before = counted[word[end]];
      if (before > 0) nowGained -= Math.min(earned[before], earned[end]);
      if (before > 0 && points[before] >= points[end]) continue;
      nowScore += points[end] - points[before];
      counted[word[end]] = end;
      replaced.push(before, word[end]);
    }
    const found = this.extend(
      state,
      nowGained,
      nowScore,
      depth[longest[state]] > loose ? 0 : loose + 1,
    );
    while (replaced.length > mark) counted[replaced.pop() ?? 0] = replaced.pop() ?? 0;
    return found;
  }

  /** For each tile, the longest state that can follow. The best prospects come first. */
  private listMoves(state: number): Int32Array {
    const { first, prospect } = this;
    const { link, tile, open } = this.listing.states;
    const targets = new Map<number, number>();
    for (let from = state; from >= 0; from = from > 0 ? link[from] : -1) {
      for (let child = first[from]; child < first[from + 1]; child++) {
        if (!targets.has(tile[child])) targets.set(tile[child], child);
      }
    }
    const allowed = [...targets.values()].filter((target) => open[target]);
    this.moves[state] = new Int32Array(allowed.sort((a, b) => prospect[b] - prospect[a]));
    return this.moves[state];
  }
}
