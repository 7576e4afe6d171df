// One case's linear program. Each column is a piece, which may be laid any fractional number of
// times. Rows limit each kind of tile to the bag, make each overlap be left as often as it is reached,
// count each word once, and hold the cuts. Their duals are the prices.
import { stepsOf, wordsOf } from "../prices/pieces.ts";
import { SCALE } from "../prices/prices.ts";
import type { CaseGraph } from "./case-graph.ts";
import { type Cut, entriesAlong } from "./cuts.ts";
import type { Arc } from "./cycles.ts";
import { onShortDetours, type RankedArc } from "./detours.ts";
import type { Entries, GrowingModel, Solution } from "./model.ts";
import type { CasePrices, Pricing } from "./pricing.ts";

/** A column that lays a piece, and the words that it counts. */
interface Laying {
  arc: Arc;
  column: number;
  words: number[];
}

const TOLERANCE = 1e-6;

export class Relaxation {
  /** The latest solution: what it scores, how often it lays each piece and counts each word. */
  value = 0;
  solution = new Map<Arc, number>();
  uses: Entries = new Map();
  /** Whether it has the best pieces at its first prices already. */
  isInherited = false;
  private losses: Float64Array | null = null;
  private readonly layings: Laying[] = [];
  /** The same, by the last state of their pieces. */
  private readonly byLast = new Map<number, Laying[]>();
  private readonly overlapRows: Entries = new Map();
  private readonly cutRows = new Map<Cut, number>();
  /** A word gets a row, and a column that pays back repeats, once a solution overuses it. */
  private readonly limits = new Map<number, { row: number; repeats: number }>();

  /**
   * @param prices a guess, and after each solve its prices, rounded so that no cycle gains by it
   * @param penalty what it costs to leave out a word that is present, or to break a cut
   */
  constructor(
    private readonly model: GrowingModel,
    private readonly pricing: Pricing,
    readonly graph: CaseGraph,
    public prices: CasePrices,
    private readonly present: readonly number[] = [],
    private readonly penalty = 0,
  ) {
    const { set, spareBlanks } = pricing;
    for (const count of set.counts.with(set.blankKind, set.counts[set.blankKind] - spareBlanks)) {
      model.addRow(-Infinity, count);
    }
    const spareRow = model.addRow(-Infinity, spareBlanks);
    for (let kind = 0; kind < set.blankKind; kind++) {
      model.addColumn(0, new Map([[kind, -1]]).set(spareRow, 1));
    }
    for (const cut of prices.bonuses.keys()) this.addCut(cut);
    for (const word of [...present, ...prices.words.keys()]) this.limitOf(word);
  }

  /** Adds the pieces of the program that gave the prices, and starts from near its solution. */
  inherit(arcs: RankedArc[]): void {
    const { layings, limits, prices, pricing } = this;
    const columns: number[] = [];
    for (const arc of arcs) {
      if (this.addArc(arc) && arc.loss < TOLERANCE)
        columns.push(layings[layings.length - 1].column);
    }
    if (columns.length === 0) return;
    // The rows of the tiles come first, and then that of the spare blanks.
    const rows = [...prices.tiles, 1].flatMap((price, row) => (price > 0 ? row : []));
    for (const [word, { row, repeats }] of limits) {
      const price = prices.words.get(word);
      if (price) rows.push(row);
      if (price && price >= pricing.fullPoints(word) * SCALE) columns.push(repeats);
    }
    this.model.startFrom(columns, [...rows, ...this.overlapRows.values()]);
    this.isInherited = true;
  }

  hasOverlap(state: number): boolean {
    return this.overlapRows.has(state);
  }

  /** A word with a blank in it counts only if it is worth more than its price. False if not new. */
  addArc(arc: Arc): boolean {
    const { graph, pricing } = this;
    const steps = stepsOf(graph, arc);
    if (steps.some((step) => !graph.open[step])) return false;
    const counted = wordsOf(graph, steps).filter((state) => {
      const [word, points] = [graph.word[state], graph.points[state]];
      return (
        points * SCALE > (this.prices.words.get(word) ?? 0) || points === pricing.fullPoints(word)
      );
    });
    const words = counted.map((state) => graph.word[state]);
    const alike = this.byLast.get(arc.last) ?? [];
    const isSame = (other: Laying): boolean =>
      other.arc.from === arc.from && other.arc.to === arc.to && `${other.words}` === `${words}`;
    if (alike.some(isSame)) return false;

    const entries: Entries = new Map([[this.overlapRow(arc.from), 1]]);
    addTo(entries, this.overlapRow(arc.to), -1);
    for (const step of steps) addTo(entries, pricing.set.kindOf[graph.tile[step]], 1);
    for (const [cut, row] of this.cutRows) entries.set(row, entriesAlong(graph, cut, arc));
    const points = counted.reduce((sum, state) => sum + graph.points[state], 0);
    for (const word of words) {
      const limit = this.limits.get(word);
      if (limit) addTo(entries, limit.row, 1);
    }
    const laying = { arc, words, column: this.model.addColumn(points, entries) };
    this.layings.push(laying);
    this.byLast.set(arc.last, [...alike, laying]);
    return true;
  }

  addCut(cut: Cut): void {
    const entries = new Map(
      this.layings.map(({ arc, column }) => [column, entriesAlong(this.graph, cut, arc)]),
    );
    const row = this.model.addRow(1, Infinity, entries);
    this.cutRows.set(cut, row);
    this.model.addColumn(-this.penalty, new Map([[row, 1]]));
  }

  solve(): void {
    for (let isFeasible = this.losses !== null; ; isFeasible = false) {
      const limited = this.limits.size;
      this.read(this.model.solve(isFeasible));
      for (const [word, uses] of this.uses) if (uses > 1 + TOLERANCE) this.limitOf(word);
      if (this.limits.size === limited) return;
    }
  }

  /**
   * Gives a way to find how far the value falls, up to `most`, if one of these words is counted
   * once, or never. A trial adds no pieces, so it is quick, and a little hopeful.
   */
  beginTrials(words: number[], most: number): (word: number, uses: number) => number {
    const tableau = this.model.tableau(words.map((word) => this.columnsCounting(word)));
    return (word, uses) => tableau.fall(words.indexOf(word), 1 - uses, most);
  }

  /** The pieces that the solution lays or nearly lays, the nearest first. */
  rankedArcs(): RankedArc[] {
    return onShortDetours(
      this.layings.map(({ arc, column }) => ({
        ...arc,
        loss: Math.max(0, this.losses?.[column] ?? 0),
      })),
      [...this.solution.keys()].map(({ from }) => from),
    );
  }

  private read({ value, amounts, losses, duals }: Solution): void {
    const priceOf = (row: number): number => Math.ceil(duals[row] * SCALE - TOLERANCE) || 0;
    const tiles = this.prices.tiles.map((_, kind) => Math.max(0, priceOf(kind)));
    this.prices = { tiles, words: new Map(), bonuses: new Map() };
    for (const [word, { row }] of this.limits) {
      const price = priceOf(row);
      if (price > 0 || (price < 0 && this.present.includes(word)))
        this.prices.words.set(word, price);
    }
    for (const [cut, row] of this.cutRows) {
      if (priceOf(row) < 0) this.prices.bonuses.set(cut, -priceOf(row));
    }
    this.isInherited = false;
    [this.value, this.losses, this.solution, this.uses] = [value, losses, new Map(), new Map()];
    for (const { arc, column, words } of this.layings) {
      if (amounts[column] < TOLERANCE) continue;
      this.solution.set(arc, amounts[column]);
      for (const word of words) addTo(this.uses, word, amounts[column]);
    }
  }

  private limitOf(word: number): { row: number; repeats: number } {
    const known = this.limits.get(word);
    if (known) return known;
    const isPresent = this.present.includes(word);
    const row = this.model.addRow(isPresent ? 1 : -Infinity, 1, this.columnsCounting(word));
    const limit = {
      row,
      repeats: this.model.addColumn(-this.pricing.fullPoints(word), new Map([[row, -1]])),
    };
    if (isPresent) this.model.addColumn(-this.penalty, new Map([[row, 1]]));
    this.limits.set(word, limit);
    return limit;
  }

  private columnsCounting(word: number): Entries {
    const entries: Entries = new Map();
    for (const { column, words } of this.layings) {
      for (let at = 0; at < words.length; at++) if (words[at] === word) addTo(entries, column, 1);
    }
    return entries;
  }

  private overlapRow(state: number): number {
    const row = this.overlapRows.get(state) ?? this.model.addRow(0, 0);
    this.overlapRows.set(state, row);
    return row;
  }
}

function addTo(totals: Entries, key: number, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
