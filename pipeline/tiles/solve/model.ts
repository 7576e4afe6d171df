// A linear program in HiGHS that grows by rows and columns, and maximizes. Each call to HiGHS is
// slow, so new rows and columns wait, and join the model together.
import type { Model } from "highs";
import { blankTable, Tableau } from "./tableau.ts";

/** By the index of a row or column. */
export type Entries = Map<number, number>;

interface Line {
  lower: number;
  upper: number;
  cost: number;
  entries: Entries;
}

export interface Solution {
  value: number;
  amounts: Float64Array;
  /** By column: what each unit of it would lose. By row: what one more unit of room would gain. */
  losses: Float64Array;
  duals: Float64Array;
}

/** Scaling and exact edge weights cost more than they save on programs this small. */
const OPTIONS = {
  output_flag: false,
  presolve: "off",
  simplex_scale_strategy: 0,
  simplex_dual_edge_weight_strategy: 1,
};
/** HiGHS's numbers for its two simplex methods. */
const [DUAL, PRIMAL] = [1, 4];
/** Its numbers for where a row or column stands in a basis. */
const [AT_LOWER, BASIC, AT_UPPER] = [0, 1, 2];
/** In points. A trial does without the columns that lose more. */
const MOST_TRIAL_LOSS = 7;

export class GrowingModel {
  private readonly rows: Line[] = [];
  private readonly columns: Line[] = [];
  private joined = { rows: 0, columns: 0 };

  /** Empties the model, which is reused from case to case. */
  constructor(private readonly model: Model) {
    model.clearModel();
    model.options.set(OPTIONS);
  }

  addRow(lower: number, upper: number, entries: Entries = new Map()): number {
    // Rows join before columns, so a row may name only the columns that have joined.
    if ([...entries.keys()].some((column) => column >= this.joined.columns)) this.flush();
    return this.rows.push({ lower, upper, cost: 0, entries }) - 1;
  }

  addColumn(points: number, entries: Entries): number {
    return this.columns.push({ lower: 0, upper: Infinity, cost: -points, entries }) - 1;
  }

  /** Guesses which columns the solution uses, and which rows it fills. HiGHS mends the guess. */
  startFrom(columns: number[], rows: number[]): void {
    this.flush();
    const colStatus = new Int32Array(this.columns.length).fill(AT_LOWER);
    const rowStatus = new Int32Array(this.rows.length).fill(BASIC);
    for (const column of columns) colStatus[column] = BASIC;
    for (const row of rows) rowStatus[row] = AT_UPPER;
    this.model.setBasis({ colStatus, rowStatus });
  }

  /** The primal method suits a solution that is still feasible, as it is after new columns. */
  solve(isFeasible: boolean): Solution {
    const { model } = this;
    this.flush();
    model.options.set({ simplex_strategy: isFeasible ? PRIMAL : DUAL });
    model.run();
    const { colValue, colDual, rowDual } = model.getSolution();
    return {
      value: -model.getObjectiveValue(),
      amounts: colValue,
      losses: colDual,
      duals: rowDual.map((dual) => -dual),
    };
  }

  /** For trials on the latest solution, each of a new row whose entries add up to at most 1. */
  tableau(tried: Entries[]): Tableau {
    const { colStatus, rowStatus } = this.model.getBasis();
    const { colDual } = this.model.getSolution();
    const kept = [...colDual.keys()].filter((column) => colDual[column] < MOST_TRIAL_LOSS);
    const places = new Map(kept.map((column, at) => [column, at]));
    const rows = [...this.rows, ...tried.map((entries) => ({ lower: 0, upper: 1, entries }))];
    const table = blankTable(rows.length + 1, kept.length + 1);
    kept.forEach((column, at) => {
      const { cost, entries } = this.columns[column];
      for (const [row, entry] of entries) table[row][at] = entry;
      table[rows.length][at] = cost;
    });
    rows.forEach(({ lower, upper, entries }, row) => {
      for (const [column, entry] of entries) {
        const at = places.get(column);
        if (at !== undefined) table[row][at] = entry;
      }
      table[row][kept.length] = upper < Infinity ? upper : lower;
      if (upper === Infinity) table[row] = table[row].map((entry) => -entry);
    });
    const program = {
      table,
      isFixed: rows.map(({ lower, upper }) => lower === upper),
      used: [...kept.keys()].filter((at) => colStatus[kept[at]] === BASIC),
      filled: [...rowStatus.keys()].filter((row) => rowStatus[row] !== BASIC),
    };
    return new Tableau(program, tried.length);
  }

  private flush(): void {
    const { joined } = this;
    const [rows, columns] = [this.rows.slice(joined.rows), this.columns.slice(joined.columns)];
    if (rows.length > 0) this.model.addRows(pack(rows, "csr", rows.length, joined.columns));
    if (columns.length > 0)
      this.model.addCols(pack(columns, "csc", this.rows.length, columns.length));
    this.joined = { rows: this.rows.length, columns: this.columns.length };
  }
}

function pack(
  lines: Line[],
  format: "csr" | "csc",
  numRows: number,
  numCols: number,
): Parameters<Model["addCols"]>[0] {
  const [starts, indices, values]: number[][] = [[0], [], []];
  for (const { entries } of lines) {
    for (const [index, value] of entries) {
      if (value === 0) continue;
      indices.push(index);
      values.push(value);
    }
    starts.push(indices.length);
  }
  const each = (field: "lower" | "upper" | "cost"): Float64Array =>
    new Float64Array(lines.map((line) => line[field]));
  return {
    lower: each("lower"),
    upper: each("upper"),
    cost: each("cost"),
    matrix: {
      format,
      numRows,
      numCols,
      starts: new Int32Array(starts),
      indices: new Int32Array(indices),
      values: new Float64Array(values),
    },
  };
}
