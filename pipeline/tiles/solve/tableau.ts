// Estimates how far the objective of a solved linear program drops when one constraint is
// tightened. It holds the simplex tableau of the solution as a dense table, and runs the dual
// simplex method on it. All the trials of a case start from the same solution and take few pivots,
// so this is much faster than asking HiGHS, which would set up each one from the start.
//
// The trials only choose the word to split on. A rounding error here can cost time, but cannot make
// a proof wrong.

/** A linear program and its optimal basis. Each column and each slack variable is at least 0. */
interface SolvedTable {
  /**
   * One row for each constraint, with its coefficients and then its limit. The last row has each
   * column's cost and then 0.
   */
  table: Float64Array[];
  /** For each constraint, whether it is an equation, so that its slack variable is 0. */
  isFixed: boolean[];
  /** The basic columns, and the same number of tight constraints. */
  used: number[];
  tight: number[];
}

const TOLERANCE = 1e-7;
const LEAST_PIVOT = 1e-5;
/** Added to each reduced cost, so that among columns that cost nothing, the largest pivot wins. */
const NUDGE = 1e-4;
const MOST_PIVOTS = 150;

export class Tableau {
  /**
   * Each row stands for a basic variable, and its last entry is that variable's value. Its other
   * entries say how much the variable falls for each unit of a nonbasic one. The last row is the
   * objective.
   */
  private readonly rows: Float64Array[];
  private readonly isFixed: boolean[];
  /** The steepest-edge weight of each row, which helps to choose the pivot row. */
  private readonly weights: Float64Array;
  /**
   * A trial never changes the table. A pivot would subtract the product of a column and a row from
   * it, so the trial notes those two, and `afterPivots` works out only the lines that it needs.
   */
  private readonly pivotColumns: Float64Array[];
  private readonly pivotRows: Float64Array[];

  /** The last `count` constraints are the ones to try. They must not be among the tight ones. */
  constructor(
    { table, isFixed, used, tight }: SolvedTable,
    private readonly count: number,
  ) {
    // Pivot each basic column into the basis.
    for (const column of used) {
      const [row] = tight.splice(sparsePivot(table, tight, column), 1);
      pivotOn(table, row, column, isFixed[row]);
      isFixed[row] = false;
    }
    const end = table[0].length - 1;
    // Leave out the rows whose variable can never become negative, and the columns of zeros.
    const mayBind = (row: number): boolean =>
      row >= isFixed.length - count ||
      isFixed[row] ||
      table[row].some((entry, at) => entry > TOLERANCE && at < end);
    const rows = [...table.keys()].filter(mayBind);
    const columns = [...table[0].keys()].filter(
      (column) => column === end || rows.some((row) => table[row][column] !== 0),
    );
    this.isFixed = rows.slice(0, -1).map((row) => isFixed[row]);
    this.rows = zeroTable(rows.length, columns.length);
    for (let row = 0; row < rows.length; row++) {
      for (let at = 0; at < columns.length; at++)
        this.rows[row][at] = table[rows[row]][columns[at]];
    }
    this.weights = Float64Array.from(this.rows, weightOf);
    this.pivotColumns = zeroTable(MOST_PIVOTS, rows.length);
    this.pivotRows = zeroTable(MOST_PIVOTS, columns.length);
  }

  /**
   * Estimates the drop in the objective, up to `most`, if the slack variable of the tried
   * constraint with this index must equal `slack`.
   */
  objectiveDrop(tried: number, slack: number, most: number): number {
    const { rows, pivotColumns, pivotRows } = this;
    const last = rows.length - 1;
    const end = rows[0].length - 1;
    const amounts = this.columnAt(end);
    // A cost of infinity keeps a column out of the basis.
    const costs = rows[last].with(end, Infinity);
    const triedRow = last - this.count + tried;
    const weights = this.weights.slice();
    const isFixed = this.isFixed.with(triedRow, true);
    amounts[triedRow] -= slack;
    amounts[last] = 0;
    for (let done = 0; done < MOST_PIVOTS && -amounts[last] < most; done++) {
      const row = mostInfeasible(amounts, isFixed, weights);
      if (row < 0) break;
      const pivotRow = afterPivots(done, rows[row], pivotRows, pivotColumns, row);
      const column = ratioTest(pivotRow, Math.sign(amounts[row]), costs);
      // If no column can repair the row, the changed linear program has no solution.
      if (column < 0) return most;
      const pivotColumn = afterPivots(done, this.columnAt(column), pivotColumns, pivotRows, column);

      // Update the weights by the Devex rule, which only estimates them.
      const inverse = 1 / pivotRow[column];
      const weight = weightOf(pivotRow) * inverse * inverse;
      for (let at = 0; at < last; at++)
        weights[at] = Math.max(weights[at], pivotColumn[at] * pivotColumn[at] * weight);
      weights[row] = weight;

      // With these changes, subtracting the product also gives the new pivot row and column.
      pivotRow[column] += 1;
      pivotColumn[row] -= 1;
      for (let at = 0; at <= last; at++) pivotColumn[at] *= inverse;
      subtract(costs, pivotColumn[last], pivotRow);
      subtract(amounts, amounts[row], pivotColumn);
      if (isFixed[row]) costs[column] = Infinity;
      isFixed[row] = false;
    }
    return Math.min(most, -amounts[last]);
  }

  private columnAt(at: number): Float64Array {
    const { rows } = this;
    const column = new Float64Array(rows.length);
    for (let row = 0; row < rows.length; row++) column[row] = rows[row][at];
    return column;
  }
}

export function zeroTable(height: number, width: number): Float64Array[] {
  const all = new Float64Array(height * width);
  return Array.from({ length: height }, (_, row) => all.subarray(row * width, (row + 1) * width));
}

/**
 * Chooses a pivot among these rows, and returns its place in `rows`. It prefers a late row whose
 * entry is not too small. The first rows are those of the tiles, which have many entries, so a
 * pivot on one would fill the table.
 */
function sparsePivot(table: Float64Array[], rows: number[], column: number): number {
  const sizeAt = (at: number): number => Math.abs(table[rows[at]][column]);
  let best = 0;
  for (let at = 1; at < rows.length; at++) if (sizeAt(at) > sizeAt(best) / 10) best = at;
  return best;
}

/**
 * Pivots the table in place. If the variable that leaves the basis must stay 0, its column is
 * emptied.
 */
function pivotOn(table: Float64Array[], row: number, column: number, isFixed: boolean): void {
  const own = table[row];
  const pivot = own[column];
  const nonzero: number[] = [];
  own[column] = isFixed ? 0 : 1;
  for (let at = 0; at < own.length; at++) {
    own[at] /= pivot;
    if (Math.abs(own[at]) > TOLERANCE) nonzero.push(at);
  }
  for (const other of table) {
    const times = other[column];
    if (other === own) continue;
    other[column] = 0;
    if (Math.abs(times) < TOLERANCE) continue;
    for (let at = 0; at < nonzero.length; at++) other[nonzero[at]] -= times * own[nonzero[at]];
  }
}

/**
 * Works out row or column number `index` as it is after some pivots, and stores it in
 * `lines[pivots]`. `lines` holds the earlier pivot lines in the same direction, and `crossing`
 * those in the other.
 */
function afterPivots(
  pivots: number,
  before: Float64Array,
  lines: Float64Array[],
  crossing: Float64Array[],
  index: number,
): Float64Array {
  const line = lines[pivots];
  line.set(before);
  const relevant: number[] = [];
  for (let done = 0; done < pivots; done++) {
    if (Math.abs(crossing[done][index]) > TOLERANCE) relevant.push(done);
  }
  // Subtracting four lines in one loop reads and writes `line` less often. That saves about 5% of a
  // solve. The last few lines are subtracted one at a time.
  let next = 0;
  for (; next + 4 <= relevant.length; next += 4) {
    const a = lines[relevant[next]];
    const b = lines[relevant[next + 1]];
    const c = lines[relevant[next + 2]];
    const d = lines[relevant[next + 3]];
    const p = crossing[relevant[next]][index];
    const q = crossing[relevant[next + 1]][index];
    const r = crossing[relevant[next + 2]][index];
    const s = crossing[relevant[next + 3]][index];
    for (let at = 0; at < line.length; at++)
      line[at] -= p * a[at] + q * b[at] + (r * c[at] + s * d[at]);
  }
  for (; next < relevant.length; next++)
    subtract(line, crossing[relevant[next]][index], lines[relevant[next]]);
  return line;
}

function subtract(from: Float64Array, times: number, entries: Float64Array): void {
  for (let at = 0; at < from.length; at++) from[at] -= times * entries[at];
}

/** The steepest-edge weight of a row: 1 plus the sum of the squares of its coefficients. */
function weightOf(entries: Float64Array): number {
  let sum = 1;
  for (let at = 0; at < entries.length - 1; at++) sum += entries[at] * entries[at];
  return sum;
}

/** The row whose variable is furthest out of bounds for its weight, or -1. */
function mostInfeasible(amounts: Float64Array, isFixed: boolean[], weights: Float64Array): number {
  let row = -1;
  let most = LEAST_PIVOT ** 2;
  for (let at = 0; at < isFixed.length; at++) {
    const square = amounts[at] * amounts[at];
    if (square > most * weights[at] && (amounts[at] < 0 || isFixed[at])) {
      most = square / weights[at];
      row = at;
    }
  }
  return row;
}

/** The ratio test: the column that repairs the row at the least cost, or -1 if none can. */
function ratioTest(entries: Float64Array, sign: number, costs: Float64Array): number {
  let column = -1;
  let least = 1 / TOLERANCE;
  for (let at = 0; at < entries.length; at++) {
    const entry = sign * entries[at];
    if (costs[at] + NUDGE < least * entry && entry > LEAST_PIVOT) {
      least = (costs[at] + NUDGE) / entry;
      column = at;
    }
  }
  return column;
}
