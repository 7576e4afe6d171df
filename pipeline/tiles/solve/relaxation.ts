// The linear relaxation, solved with HiGHS. Each column is a piece, which may be laid any
// fractional number of times. Rows limit each kind of tile to the bag, make each joint be left as
// often as it is reached, and count each word once. The duals of the tiles' and words' rows are the
// prices.
import type { Highs, Model } from "highs";
import { type Graph, ROOT } from "../graph/graph.ts";
import { LETTER_BITS, type TileSet } from "../graph/tile-set.ts";
import { stepsOf, wordsOf } from "../prices/pieces.ts";
import { type PriceTable, SCALE } from "../prices/prices.ts";
import type { Arc } from "./cycles.ts";

/** Words assumed to be in the row (true), or not to be (false). */
export type Assumptions = ReadonlyMap<number, boolean>;

type Counts = Map<number, number>;

const TOLERANCE = 1e-6;
/** Leaving out a word that is assumed present costs this many times its points. */
const MISSING_WORD_COST = 20;

export class Relaxation {
  /** The latest solution's prices, rounded up so that no cycle gains by the rounding. */
  readonly prices: PriceTable;
  /** How often the latest solution spells each word, and what it scores. */
  uses: Counts = new Map();
  value = 0;
  private readonly model: Model;
  private rowCount = 0;
  /** By column: how often it counts each word. */
  private readonly columns: Counts[] = [];
  private readonly arcsAdded = new Set<string>();
  private readonly jointRows = new Map<string, number>();
  private readonly fullPoints: Counts = new Map();
  /** A word gets a row, and a column that pays back repeats, once a solution overuses it. */
  private readonly limits = new Map<number, { row: number; repeats: number }>();
  private assumptions: Assumptions = new Map();

  /** A spare blank is one that the graph does not follow. It passes for any lettered tile. */
  constructor(
    highs: Highs,
    private readonly set: TileSet,
    wordCount: number,
    spareBlanks: number,
  ) {
    const { counts, blankKind } = set;
    this.prices = { tiles: new Float64Array(counts.length), words: new Float64Array(wordCount) };
    this.model = highs.createModel();
    this.model.options.set({ output_flag: false, presolve: "off" });
    for (const count of counts.with(blankKind, counts[blankKind] - spareBlanks)) {
      this.addRow(-Infinity, count);
    }
    const spareRow = this.addRow(-Infinity, spareBlanks);
    for (let kind = 0; kind < blankKind; kind++) {
      this.addColumn(0, new Map([[kind, -1]]).set(spareRow, 1));
    }
  }

  /** A word with a blank in it is counted only if it is worth more than its present price. */
  addArc(graph: Graph, arc: Arc): void {
    const steps = stepsOf(graph, arc);
    const counted = wordsOf(graph, steps).filter((state) => {
      const full = spelling(graph, state).reduce(
        (sum, t) => sum + this.set.points[t & LETTER_BITS],
        0,
      );
      const [word, points] = [graph.word[state], graph.points[state]];
      this.fullPoints.set(word, full);
      return (
        points === full ||
        points * SCALE > this.prices.words[word] ||
        this.assumptions.get(word) === false
      );
    });
    const [from, to] = [arc.from, arc.to].map((state) => this.jointRow(spelling(graph, state)));
    const wordsCounted = counted.map((state) => graph.word[state]);
    const name = [from, spelling(graph, arc.last), to, wordsCounted].join(" ");
    if (this.arcsAdded.has(name)) return;
    this.arcsAdded.add(name);

    const entries: Counts = from === to ? new Map() : new Map([[from, 1]]).set(to, -1);
    const words: Counts = new Map();
    for (const step of steps) addTo(entries, this.set.kindOf[graph.tile[step]], 1);
    for (const word of wordsCounted) {
      const limit = this.limits.get(word);
      addTo(words, word, 1);
      if (limit) addTo(entries, limit.row, 1);
    }
    this.addColumn(
      counted.reduce((sum, state) => sum + graph.points[state], 0),
      entries,
      words,
    );
  }

  assume(assumptions: Assumptions): void {
    for (const word of new Set([...this.assumptions.keys(), ...assumptions.keys()])) {
      const present = assumptions.get(word);
      if (present === this.assumptions.get(word)) continue;
      const { row, repeats } = this.limitOf(word);
      this.model.changeRowBounds(row, present ? 1 : -Infinity, present === false ? 0 : 1);
      this.model.changeColBounds(repeats, 0, present === false ? 0 : Infinity);
    }
    this.assumptions = assumptions;
  }

  solve(): void {
    for (let limited = -1; limited < this.limits.size; ) {
      limited = this.limits.size;
      this.model.run();
      this.readSolution();
      for (const [word, uses] of this.uses) if (uses > 1 + TOLERANCE) this.limitOf(word);
    }
  }

  get columnCount(): number {
    return this.columns.length;
  }

  dispose(): void {
    this.model.dispose();
  }

  private readSolution(): void {
    const { colValue, rowDual } = this.model.getSolution();
    // The model minimizes, so its value and duals have the opposite sign.
    const price = (row: number): number => Math.ceil(-rowDual[row] * SCALE - TOLERANCE) || 0;
    this.value = -this.model.getObjectiveValue();
    for (let kind = 0; kind <= this.set.blankKind; kind++) {
      this.prices.tiles[kind] = Math.max(0, price(kind));
    }
    for (const [word, { row }] of this.limits) {
      const present = this.assumptions.get(word);
      const least = present === undefined ? 0 : present ? -Infinity : Infinity;
      this.prices.words[word] = Math.max(least, price(row));
    }
    this.uses = new Map();
    colValue.forEach((amount, column) => {
      if (amount < TOLERANCE) return;
      for (const [word, count] of this.columns[column]) addTo(this.uses, word, amount * count);
    });
  }

  private limitOf(word: number): { row: number; repeats: number } {
    const known = this.limits.get(word);
    if (known) return known;
    const entries: Counts = new Map();
    this.columns.forEach((words, column) => {
      if (words.has(word)) entries.set(column, words.get(word) ?? 0);
    });
    const row = this.addRow(-Infinity, 1, entries);
    const points = this.fullPoints.get(word) ?? 0;
    const limit = { row, repeats: this.addColumn(-points, new Map([[row, -1]])) };
    this.addColumn(-MISSING_WORD_COST * (points + 1), new Map([[row, 1]]));
    this.limits.set(word, limit);
    return limit;
  }

  private jointRow(tiles: number[]): number {
    const row = this.jointRows.get(tiles.join()) ?? this.addRow(0, 0);
    this.jointRows.set(tiles.join(), row);
    return row;
  }

  private addRow(least: number, most: number, entries: Counts = new Map()): number {
    this.model.addRow(least, most, { indices: [...entries.keys()], values: [...entries.values()] });
    return this.rowCount++;
  }

  private addColumn(points: number, entries: Counts, words: Counts = new Map()): number {
    const sparse = { indices: [...entries.keys()], values: [...entries.values()] };
    this.model.addCol(-points, 0, Infinity, sparse);
    return this.columns.push(words) - 1;
  }
}

/** A state's tiles, which name it in any graph. */
function spelling(graph: Graph, state: number): number[] {
  return stepsOf(graph, { from: ROOT, last: state }).map((step) => graph.tile[step]);
}

function addTo(totals: Counts, key: number, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
