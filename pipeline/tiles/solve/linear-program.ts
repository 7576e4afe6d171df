// A linear program that maximizes, held in the HiGHS solver. Constraints and columns can be added
// between solves. Each call to HiGHS is slow, so new ones are collected and sent together.
//
// HiGHS calls a constraint a row. It minimizes, so the objective is negated on the way in and out.
import type { Model } from "highs";
import { Tableau, zeroTable } from "./tableau.ts";

/** The coefficients of a column by constraint, or those of a constraint by column. */
export type Entries = Map<number, number>;

interface ConstraintOrColumn {
  lower: number;
  upper: number;
  cost: number;
  entries: Entries;
}

export interface Solution {
  /** The objective, and the value of each column. */
  value: number;
  amounts: Float64Array;
  /** The reduced cost of each column: what the objective would lose for each unit of it. */
  losses: Float64Array;
  /**
   * The dual value of each constraint: what the objective would gain if its limit were 1 higher.
   */
  duals: Float64Array;
}

/** Presolve, scaling and exact edge weights cost more than they save on problems this small. */
const OPTIONS = {
  output_flag: false,
  presolve: "off",
  simplex_scale_strategy: 0,
  simplex_dual_edge_weight_strategy: 1,
};
/** HiGHS's numbers for its two simplex methods. */
const [DUAL, PRIMAL] = [1, 4];
/** Its numbers for the status of a constraint or a column in a basis. */
const [AT_LOWER, BASIC, AT_UPPER] = [0, 1, 2];
/** In points. A tableau leaves out the columns whose reduced cost is higher. */
const MOST_TRIAL_LOSS = 7;

export class LinearProgram {
  private readonly constraints: ConstraintOrColumn[] = [];
  private readonly columns: ConstraintOrColumn[] = [];
  private sent = { constraints: 0, columns: 0 };

  /** Empties the model, which is reused from case to case. */
  constructor(private readonly model: Model) {
    model.clearModel();
    model.options.set(OPTIONS);
  }

  addConstraint(lower: number, upper: number, entries: Entries = new Map()): number {
    // `flush` sends constraints before columns, so a constraint may name only columns that were
    // sent.
    if ([...entries.keys()].some((column) => column >= this.sent.columns)) this.flush();
    return this.constraints.push({ lower, upper, cost: 0, entries }) - 1;
  }

  addColumn(points: number, entries: Entries): number {
    return this.columns.push({ lower: 0, upper: Infinity, cost: -points, entries }) - 1;
  }

  /**
   * Gives HiGHS a guess to start from: the columns that are used, and the constraints that are
   * tight.
   */
  startFrom(columns: number[], constraints: number[]): void {
    this.flush();
    const colStatus = new Int32Array(this.columns.length).fill(AT_LOWER);
    const rowStatus = new Int32Array(this.constraints.length).fill(BASIC);
    for (const column of columns) colStatus[column] = BASIC;
    for (const constraint of constraints) rowStatus[constraint] = AT_UPPER;
    this.model.setBasis({ colStatus, rowStatus });
  }

  /**
   * Pass true if the last solution is still feasible, as it is after only columns were added. The
   * primal simplex method is then the faster one.
   */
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

  /**
   * The tableau of the latest solution, with one new constraint for each of `tried`: the sum of
   * those entries is at most 1.
   */
  tableau(tried: Entries[]): Tableau {
    const { colStatus, rowStatus } = this.model.getBasis();
    const { colDual } = this.model.getSolution();
    const kept = [...colDual.keys()].filter((column) => colDual[column] < MOST_TRIAL_LOSS);
    const places = new Map(kept.map((column, at) => [column, at]));
    const constraints = [
      ...this.constraints,
      ...tried.map((entries) => ({ lower: 0, upper: 1, entries })),
    ];
    const table = zeroTable(constraints.length + 1, kept.length + 1);
    kept.forEach((column, at) => {
      const { cost, entries } = this.columns[column];
      for (const [constraint, entry] of entries) table[constraint][at] = entry;
      table[constraints.length][at] = cost;
    });
    constraints.forEach(({ lower, upper, entries }, constraint) => {
      for (const [column, entry] of entries) {
        const at = places.get(column);
        if (at !== undefined) table[constraint][at] = entry;
      }
      table[constraint][kept.length] = upper < Infinity ? upper : lower;
      // Negating turns "at least" into "at most".
      if (upper === Infinity) table[constraint] = table[constraint].map((entry) => -entry);
    });
    const solved = {
      table,
      isFixed: constraints.map(({ lower, upper }) => lower === upper),
      used: [...kept.keys()].filter((at) => colStatus[kept[at]] === BASIC),
      tight: [...rowStatus.keys()].filter((constraint) => rowStatus[constraint] !== BASIC),
    };
    return new Tableau(solved, tried.length);
  }

  private flush(): void {
    const { sent } = this;
    const constraints = this.constraints.slice(sent.constraints);
    const columns = this.columns.slice(sent.columns);
    if (constraints.length > 0)
      this.model.addRows(toSparse(constraints, "csr", constraints.length, sent.columns));
    if (columns.length > 0)
      this.model.addCols(toSparse(columns, "csc", this.constraints.length, columns.length));
    this.sent = { constraints: this.constraints.length, columns: this.columns.length };
  }
}

function toSparse(
  lines: ConstraintOrColumn[],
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
