// The linear program of one case. It is a relaxation of the puzzle: a piece may be laid a
// fractional number of times. There is one column for each piece, and the objective is the points
// of the words that the pieces complete. The constraints are:
//
//   - No kind of tile is laid more often than the bag holds it.
//   - Each overlap is left as often as it is reached, so that the pieces join up.
//   - Each word is counted at most once, and a present word exactly once.
//   - The set of each cut is entered at least once.
//
// The dual values of the tile and word constraints are the prices, and those of the cuts are the
// bonuses.
import { stepsOf, wordsOf } from "../prices/pieces.ts";
import { SCALE } from "../prices/prices.ts";
import type { CaseGraph } from "./case-graph.ts";
import { entriesAlong, type NumberedCut } from "./cuts.ts";
import type { Arc } from "./cycles.ts";
import { onShortDetours, type RankedArc } from "./detours.ts";
import type { Entries, LinearProgram, Solution } from "./linear-program.ts";
import type { CasePrices, Pricing } from "./pricing.ts";

interface PieceColumn {
  arc: Arc;
  column: number;
  words: number[];
}

const TOLERANCE = 1e-6;

export class Relaxation {
  /**
   * The latest solution: its objective, how often it uses each arc, and how often it counts each
   * word.
   */
  value = 0;
  solution = new Map<Arc, number>();
  uses: Entries = new Map();
  /** True from `inherit` until the first solve. The parent's pieces are a good enough start. */
  isInherited = false;
  /** The reduced cost of each column. */
  private losses: Float64Array | null = null;
  private readonly pieceColumns: PieceColumn[] = [];
  /** The same columns, by the last state of their piece. */
  private readonly byLast = new Map<number, PieceColumn[]>();
  private readonly overlapConstraints: Entries = new Map();
  private readonly cutConstraints = new Map<NumberedCut, number>();
  /**
   * The constraint of each word, and a column that gives back the points of its repeats. Most words
   * need neither, so they are added only when a solution counts the word more than once.
   */
  private readonly wordLimits = new Map<number, { constraint: number; repeats: number }>();

  /**
   * @param prices a guess at first. After each solve, the dual values, rounded up.
   * @param penalty what it costs to leave out a present word, or to violate a cut
   */
  constructor(
    private readonly lp: LinearProgram,
    private readonly pricing: Pricing,
    readonly graph: CaseGraph,
    public prices: CasePrices,
    private readonly present: readonly number[] = [],
    private readonly penalty = 0,
  ) {
    const { set, unfollowedBlanks } = pricing;
    // The first constraints are those of the tiles, so the index of each is its kind.
    const supply = set.counts.with(set.blankKind, pricing.blanksFollowed);
    for (const count of supply) lp.addConstraint(-Infinity, count);
    // An unfollowed blank can add one tile to the supply of any letter.
    const unfollowed = lp.addConstraint(-Infinity, unfollowedBlanks);
    for (let kind = 0; kind < set.blankKind; kind++) {
      lp.addColumn(0, new Map([[kind, -1]]).set(unfollowed, 1));
    }
    for (const cut of prices.bonuses.keys()) this.addCut(cut);
    for (const word of [...present, ...prices.words.keys()]) this.limitOf(word);
  }

  /** Adds the parent case's pieces, and has HiGHS start from near the parent's solution. */
  inherit(arcs: RankedArc[]): void {
    const { pieceColumns, wordLimits, prices, pricing } = this;
    const columns: number[] = [];
    for (const arc of arcs) {
      if (this.addArc(arc) && arc.loss < TOLERANCE)
        columns.push(pieceColumns[pieceColumns.length - 1].column);
    }
    if (columns.length === 0) return;
    // A constraint with a price is tight. That of the unfollowed blanks comes after the tiles, and
    // is taken to be tight.
    const tight = [...prices.tiles.keys()].filter((kind) => prices.tiles[kind] > 0);
    tight.push(prices.tiles.length);
    for (const [word, { constraint, repeats }] of wordLimits) {
      const price = prices.words.get(word);
      if (price) tight.push(constraint);
      if (price && price >= pricing.fullPoints(word) * SCALE) columns.push(repeats);
    }
    this.lp.startFrom(columns, [...tight, ...this.overlapConstraints.values()]);
    this.isInherited = true;
  }

  hasOverlap(state: number): boolean {
    return this.overlapConstraints.has(state);
  }

  /**
   * Adds a column for an arc. Returns false if it has that column already, or the arc is not
   * allowed.
   */
  addArc(arc: Arc): boolean {
    const { graph, pricing } = this;
    const steps = stepsOf(graph, arc);
    if (steps.some((step) => !graph.allowed[step])) return false;
    // A word with a blank in it is counted only if it is worth more than its price. Otherwise it is
    // better to leave the one chance to count that word to another piece.
    const counted = wordsOf(graph, steps).filter((state) => {
      const [word, points] = [graph.word[state], graph.points[state]];
      return (
        points * SCALE > (this.prices.words.get(word) ?? 0) || points === pricing.fullPoints(word)
      );
    });
    const words = counted.map((state) => graph.word[state]);
    const alike = this.byLast.get(arc.last) ?? [];
    const isSame = (other: PieceColumn): boolean =>
      other.arc.from === arc.from && other.arc.to === arc.to && `${other.words}` === `${words}`;
    if (alike.some(isSame)) return false;

    const entries: Entries = new Map([[this.overlapConstraint(arc.from), 1]]);
    addTo(entries, this.overlapConstraint(arc.to), -1);
    for (const step of steps) addTo(entries, pricing.set.kindOf[graph.tile[step]], 1);
    for (const [cut, constraint] of this.cutConstraints)
      entries.set(constraint, entriesAlong(graph, cut, arc));
    const points = counted.reduce((sum, state) => sum + graph.points[state], 0);
    for (const word of words) {
      const limit = this.wordLimits.get(word);
      if (limit) addTo(entries, limit.constraint, 1);
    }
    const added = { arc, words, column: this.lp.addColumn(points, entries) };
    this.pieceColumns.push(added);
    this.byLast.set(arc.last, [...alike, added]);
    return true;
  }

  addCut(cut: NumberedCut): void {
    const entries = new Map(
      this.pieceColumns.map(({ arc, column }) => [column, entriesAlong(this.graph, cut, arc)]),
    );
    const constraint = this.lp.addConstraint(1, Infinity, entries);
    this.cutConstraints.set(cut, constraint);
    this.lp.addColumn(-this.penalty, new Map([[constraint, 1]]));
  }

  /**
   * Solves, adds a constraint for each word that is counted too often, and repeats until none is.
   */
  solve(): void {
    for (let isFeasible = this.losses !== null; ; isFeasible = false) {
      const limited = this.wordLimits.size;
      this.read(this.lp.solve(isFeasible));
      for (const [word, uses] of this.uses) if (uses > 1 + TOLERANCE) this.limitOf(word);
      if (this.wordLimits.size === limited) return;
    }
  }

  /**
   * Returns a function that estimates the drop in the objective, up to `most`, if one of these
   * words must be counted 0 times or once. A trial adds no pieces, so it is quick but may
   * overestimate.
   */
  beginTrials(words: number[], most: number): (word: number, uses: number) => number {
    const tableau = this.lp.tableau(words.map((word) => this.columnsCounting(word)));
    return (word, uses) => tableau.objectiveDrop(words.indexOf(word), 1 - uses, most);
  }

  /** The pieces that the solution lays or nearly lays, the nearest first. */
  rankedArcs(): RankedArc[] {
    return onShortDetours(
      this.pieceColumns.map(({ arc, column }) => ({
        ...arc,
        loss: Math.max(0, this.losses?.[column] ?? 0),
      })),
      [...this.solution.keys()].map(({ from }) => from),
    );
  }

  private read({ value, amounts, losses, duals }: Solution): void {
    // The `|| 0` turns -0 into 0.
    const priceOf = (constraint: number): number =>
      Math.ceil(duals[constraint] * SCALE - TOLERANCE) || 0;
    const tiles = this.prices.tiles.map((_, kind) => Math.max(0, priceOf(kind)));
    this.prices = { tiles, words: new Map(), bonuses: new Map() };
    for (const [word, { constraint }] of this.wordLimits) {
      const price = priceOf(constraint);
      if (price > 0 || (price < 0 && this.present.includes(word)))
        this.prices.words.set(word, price);
    }
    for (const [cut, constraint] of this.cutConstraints) {
      if (priceOf(constraint) < 0) this.prices.bonuses.set(cut, -priceOf(constraint));
    }
    this.isInherited = false;
    this.value = value;
    this.losses = losses;
    this.solution = new Map();
    this.uses = new Map();
    for (const { arc, column, words } of this.pieceColumns) {
      if (amounts[column] < TOLERANCE) continue;
      this.solution.set(arc, amounts[column]);
      for (const word of words) addTo(this.uses, word, amounts[column]);
    }
  }

  private limitOf(word: number): { constraint: number; repeats: number } {
    const known = this.wordLimits.get(word);
    if (known) return known;
    const isPresent = this.present.includes(word);
    const constraint = this.lp.addConstraint(
      isPresent ? 1 : -Infinity,
      1,
      this.columnsCounting(word),
    );
    const limit = {
      constraint,
      repeats: this.lp.addColumn(-this.pricing.fullPoints(word), new Map([[constraint, -1]])),
    };
    if (isPresent) this.lp.addColumn(-this.penalty, new Map([[constraint, 1]]));
    this.wordLimits.set(word, limit);
    return limit;
  }

  private columnsCounting(word: number): Entries {
    const entries: Entries = new Map();
    for (const { column, words } of this.pieceColumns) {
      for (const counted of words) if (counted === word) addTo(entries, column, 1);
    }
    return entries;
  }

  private overlapConstraint(state: number): number {
    const constraint = this.overlapConstraints.get(state) ?? this.lp.addConstraint(0, 0);
    this.overlapConstraints.set(state, constraint);
    return constraint;
  }
}

function addTo(totals: Entries, key: number, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
