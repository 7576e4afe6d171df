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

/** More than any listing can afford to lose, so that losses are small integers. */
const TOO_MUCH = 2 ** 29;

/** Gives the score of a row that reaches the goal, null if none does, or NaN if steps run out. */
export function findRow(listing: Listing): number | null {
  const { bag, table, least } = listing;
  if (-least >= TOO_MUCH) return Number.NaN;
  const lister = new Lister(listing);
  const cost = bag.reduce(
    (sum, count, tile) => sum + (tile & 1 && tile > 1 ? 0 : count * table.tiles[tile]),
    0,
  );
  lister.extend(0, 0, -least | 0, 0, cost);
  return lister.found;
}

class Lister {
  found: number | null = null;
  private readonly first: Int32Array;
  /** By state: its length, and the longest words that it ends in, of any and of those that earn. */
  private readonly depth: Int32Array;
  private readonly longest: Int32Array;
  private readonly longestEarning: Int32Array;
  /** By state: what its own word earns. */
  private readonly earned: Int32Array;
  /** From `movesAt[state]`: what each move loses against the best walk, its kind and its target. */
  private readonly movesAt: Int32Array;
  private readonly moves = [TOO_MUCH];
  private readonly left: Int32Array;
  /** The state that each tile of the row has led to. */
  private readonly row: Int32Array;
  /** By word: the most that it has earned in the row so far. */
  private readonly counted: Int32Array;
  /** A stack of pairs: a word, and what `counted` held for it before. */
  private readonly replaced: number[] = [];
  private top = 0;
  private steps = 0;

  constructor(private readonly listing: Listing) {
    const { states, table, bag } = listing;
    const { size, parent, link, word } = states;
    this.first = firstChildren(parent);
    [this.depth, this.longest, this.longestEarning, this.earned, this.movesAt] = [
      0, 0, 0, 0, 0,
    ].map(() => new Int32Array(size));
    for (let state = 1; state < size; state++) {
      this.depth[state] = this.depth[parent[state]] + 1;
      this.earned[state] = Math.min(TOO_MUCH, earning(states, table, state));
      this.longest[state] = word[state] < 0 ? this.longest[link[state]] : state;
      this.longestEarning[state] =
        this.earned[state] > 0 ? state : this.longestEarning[link[state]];
    }
    this.left = bag.slice();
    this.row = new Int32Array(bag.reduce((sum, count) => sum + count, 0));
    this.counted = new Int32Array(table.words.length);
  }

  /**
   * `spare` is how much more the row may lose, and `unpaid` is the price of the tiles that are left.
   * `loose` counts back to the first tile that is in no word yet. True once the listing is over.
   */
  extend(state: number, length: number, spare: number, loose: number, unpaid: number): boolean {
    const { depth, longest, moves, left, counted, replaced, top } = this;
    // A row that ends here forfeits those tiles, so few are worth scoring.
    if (unpaid <= spare && this.reachesGoal(length)) return true;
    for (let at = this.movesAt[state] || this.listMoves(state); moves[at] <= spare; at += 3) {
      const kind = moves[at + 1];
      const target = moves[at + 2];
      if (left[kind] === 0 || depth[target] <= loose) continue;
      if (++this.steps > this.listing.mostSteps) {
        this.found = Number.NaN;
        return true;
      }
      const nowSpare = spare - moves[at] - this.countWords(target);
      if (nowSpare >= 0) {
        left[kind]--;
        this.row[length] = target;
        const nowLoose = depth[longest[target]] > loose ? 0 : loose + 1;
        if (
          this.extend(
            target,
            length + 1,
            nowSpare,
            nowLoose,
            unpaid - this.listing.table.tiles[kind],
          )
        )
          return true;
        left[kind]++;
      }
      for (; this.top > top; this.top -= 2)
        counted[replaced[this.top - 2]] = replaced[this.top - 1];
    }
    return false;
  }

  /** Counts the words that the step into a state completes, and gives what their repeats lose. */
  private countWords(state: number): number {
    const { longestEarning, earned, counted, replaced } = this;
    const { link, word } = this.listing.states;
    let lost = 0;
    for (let end = longestEarning[state]; end > 0; end = longestEarning[link[end]]) {
      const before = counted[word[end]];
      lost += Math.min(before, earned[end]);
      if (before >= earned[end]) continue;
      counted[word[end]] = earned[end];
      replaced[this.top++] = word[end];
      replaced[this.top++] = before;
    }
    return lost;
  }

  private reachesGoal(length: number): boolean {
    const { states, table, goal } = this.listing;
    const best = new Map<number, number>();
    for (const state of this.row.subarray(0, length)) {
      for (let end = this.longest[state]; end > 0; end = this.longest[states.link[end]]) {
        const word = states.word[end];
        best.set(word, Math.max(best.get(word) ?? 0, pointsOf(states, table, end)));
      }
    }
    const score = [...best.values()].reduce((sum, points) => sum + points, 0);
    if (score >= goal) this.found = score;
    return score >= goal;
  }

  /** Each tile leads to the longest state that it can. The least losses come first. */
  private listMoves(state: number): number {
    const { first } = this;
    const { states, gain, toCome, least } = this.listing;
    const { link, tile, open } = states;
    const byTile = new Map<number, number>();
    for (let from = state; from >= 0; from = from > 0 ? link[from] : -1) {
      for (let child = first[from]; child < first[from + 1]; child++) {
        if (!byTile.has(tile[child])) byTile.set(tile[child], child);
      }
    }
    const loss = (target: number): number =>
      Math.min(TOO_MUCH, toCome[state] - gain[target] - toCome[target]);
    const allowed = [...byTile.values()].filter((target) => open[target] && loss(target) <= -least);
    this.movesAt[state] = this.moves.length;
    for (const target of allowed.sort((a, b) => loss(a) - loss(b))) {
      this.moves.push(loss(target) | 0, tile[target] & 1 ? 1 : tile[target], target);
    }
    this.moves.push(TOO_MUCH);
    return this.movesAt[state];
  }
}
