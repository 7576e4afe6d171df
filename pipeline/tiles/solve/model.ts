// A linear program in HiGHS that grows by rows and columns, and maximizes. Each call to HiGHS is
// slow, so new rows and columns wait, and join the model together.
import type { Basis, Model } from "highs";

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
const NO_LIMITS = { objective_bound: 1e30, simplex_iteration_limit: 2 ** 31 - 1 };
/** HiGHS's numbers for its two simplex methods, and for a program with no solution. */
const [DUAL, PRIMAL, INFEASIBLE] = [1, 4, 8];
/** Its numbers for where a row or column stands in a basis. */
const [AT_LOWER, BASIC, AT_UPPER] = [0, 1, 2];
const TRIAL_ITERATIONS = 100;

export class GrowingModel {
  private rows: Line[] = [];
  private columns: Line[] = [];
  private rowCount = 0;
  private columnCount = 0;

  /** Empties the model, which is reused from case to case. */
  constructor(private readonly model: Model) {
    model.clearModel();
    model.options.set(OPTIONS);
  }

  addRow(lower: number, upper: number, entries: Entries = new Map()): number {
    // Rows join before columns, so a row may name only the columns that have joined.
    if ([...entries.keys()].some((column) => column >= this.columnCount - this.columns.length))
      this.flush();
    this.rows.push({ lower, upper, cost: 0, entries });
    return this.rowCount++;
  }

  addColumn(points: number, entries: Entries): number {
    this.columns.push({ lower: 0, upper: Infinity, cost: -points, entries });
    return this.columnCount++;
  }

  /** Guesses which columns the solution uses, and which rows it fills. HiGHS mends the guess. */
  startFrom(columns: number[], rows: number[]): void {
    this.flush();
    const colStatus = new Int32Array(this.columnCount).fill(AT_LOWER);
    const rowStatus = new Int32Array(this.rowCount).fill(BASIC);
    for (const column of columns) colStatus[column] = BASIC;
    for (const row of rows) rowStatus[row] = AT_UPPER;
    this.model.setBasis({ colStatus, rowStatus });
  }

  /** The primal method suits a solution that is still feasible, as it is after new columns. */
  solve(isFeasible: boolean): Solution {
    const { model } = this;
    this.flush();
    model.options.set({ ...NO_LIMITS, simplex_strategy: isFeasible ? PRIMAL : DUAL });
    model.run();
    const { colValue, colDual, rowDual } = model.getSolution();
    return {
      value: -model.getObjectiveValue(),
      amounts: colValue,
      losses: colDual,
      duals: rowDual.map((dual) => -dual),
    };
  }

  /**
   * Gives a way to try changes to the solved model. A trial gives about what the value falls to,
   * down to `least`, if a row of at most 1 must be exactly `sum`. At 0, `column` is shut out too.
   */
  beginTrials(least: number): (row: number, column: number, sum: number) => number {
    const { model } = this;
    const basis: Basis = model.getBasis();
    model.options.set({
      simplex_strategy: DUAL,
      objective_bound: -least,
      simplex_iteration_limit: TRIAL_ITERATIONS,
    });
    return (row, column, sum) => {
      model.changeRowBounds(row, sum, sum);
      model.changeColBounds(column, 0, sum > 0 ? Infinity : 0);
      model.setBasis(basis);
      const value = model.run().modelStatus === INFEASIBLE ? least : -model.getObjectiveValue();
      model.changeRowBounds(row, -Infinity, 1);
      model.changeColBounds(column, 0, Infinity);
      return Math.max(least, value);
    };
  }

  private flush(): void {
    const { rows, columns } = this;
    if (rows.length > 0)
      this.model.addRows(pack(rows, "csr", rows.length, this.columnCount - columns.length));
    if (columns.length > 0) this.model.addCols(pack(columns, "csc", this.rowCount, columns.length));
    [this.rows, this.columns] = [[], []];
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
