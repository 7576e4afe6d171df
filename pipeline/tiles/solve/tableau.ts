// A solved program as a dense table, on which changes are tried by the dual simplex method. A case's
// trials all start from one solution and take few steps, where HiGHS would start afresh for each.
// They only choose the word to split on, so a rounding error here can cost time, but nothing else.

/** It maximizes over amounts of at least 0, and each row has a slack of at least 0. */
export interface SolvedProgram {
  /** Each row's entries and then its limit. After them, each column's cost and then 0. */
  table: Float64Array[];
  /** By row: whether its slack must be 0. */
  isFixed: boolean[];
  /** The columns that the solution uses, and as many rows that it fills. */
  used: number[];
  filled: number[];
}

const TOLERANCE = 1e-7;
const LEAST_PIVOT = 1e-5;
/** Added to each column's cost, so that of those that cost nothing, the largest pivot is taken. */
const NUDGE = 1e-4;
const MOST_STEPS = 150;

export class Tableau {
  /**
   * A row's variable is its last entry, less its other entries times their columns' variables, which
   * are 0. The last row's is the value.
   */
  private readonly rows: Float64Array[];
  private readonly columns: Float64Array[];
  private readonly isFixed: boolean[];
  private readonly weights: Float64Array;
  /** A trial leaves the table as it is, and notes for each step the two lines whose product it loses. */
  private readonly downs: Float64Array[];
  private readonly acrosses: Float64Array[];

  /** The program's last `count` rows, which the solution must not fill, are those to be tried. */
  constructor(
    { table, isFixed, used, filled }: SolvedProgram,
    private readonly count: number,
  ) {
    for (const column of used) {
      const [row] = filled.splice(sparsePivot(table, filled, column), 1);
      exchange(table, row, column, isFixed[row]);
      isFixed[row] = false;
    }
    const end = table[0].length - 1;
    const mayBind = (row: number): boolean =>
      row >= isFixed.length - count ||
      isFixed[row] ||
      table[row].some((entry, at) => entry > TOLERANCE && at < end);
    const rows = [...table.keys()].filter(mayBind);
    const columns = [...table[0].keys()].filter(
      (column) => column === end || rows.some((row) => table[row][column] !== 0),
    );
    this.isFixed = rows.slice(0, -1).map((row) => isFixed[row]);
    this.rows = blankTable(rows.length, columns.length);
    this.columns = blankTable(columns.length, rows.length);
    for (let row = 0; row < rows.length; row++) {
      for (let at = 0; at < columns.length; at++)
        this.rows[row][at] = this.columns[at][row] = table[rows[row]][columns[at]];
    }
    this.weights = Float64Array.from(this.rows, weightOf);
    this.downs = blankTable(MOST_STEPS, rows.length);
    this.acrosses = blankTable(MOST_STEPS, columns.length);
  }

  /** About how far the value falls, up to `most`, if one of the tried rows must have this slack. */
  fall(tried: number, slack: number, most: number): number {
    const { rows, columns, downs, acrosses } = this;
    const [last, end] = [rows.length - 1, columns.length - 1];
    const [amounts, costs] = [columns[end].slice(), rows[last].with(end, Infinity)];
    const weights = this.weights.slice();
    const isFixed = this.isFixed.with(tried - this.count, true);
    amounts[last + tried - this.count] -= slack;
    amounts[last] = 0;
    for (let step = 0; step < MOST_STEPS && -amounts[last] < most; step++) {
      const row = mostBroken(amounts, isFixed, weights);
      if (row < 0) break;
      const across = afterSteps(step, rows[row], acrosses, downs, row);
      const column = cheapestMend(across, Math.sign(amounts[row]), costs);
      if (column < 0) return most;
      const down = afterSteps(step, columns[column], downs, acrosses, column);

      const share = 1 / across[column];
      const weight = weightOf(across) * share * share;
      for (let at = 0; at < last; at++)
        weights[at] = Math.max(weights[at], down[at] * down[at] * weight);
      weights[row] = weight;
      across[column] += 1;
      down[row] -= 1;
      for (let at = 0; at <= last; at++) down[at] *= share;
      subtract(costs, down[last], across);
      subtract(amounts, amounts[row], down);
      if (isFixed[row]) costs[column] = Infinity;
      isFixed[row] = false;
    }
    return Math.min(most, -amounts[last]);
  }
}

export function blankTable(height: number, width: number): Float64Array[] {
  const all = new Float64Array(height * width);
  return Array.from({ length: height }, (_, row) => all.subarray(row * width, (row + 1) * width));
}

/** Of these rows, a late one with a large entry. The first are the tiles', which would fill the table. */
function sparsePivot(table: Float64Array[], rows: number[], column: number): number {
  const sizeAt = (at: number): number => Math.abs(table[rows[at]][column]);
  let best = 0;
  for (let at = 1; at < rows.length; at++) if (sizeAt(at) > sizeAt(best) / 10) best = at;
  return best;
}

/** Swaps a row's variable for a column's. One that is fixed leaves its new column empty. */
function exchange(table: Float64Array[], row: number, column: number, isFixed: boolean): void {
  const own = table[row];
  const pivot = own[column];
  const entered: number[] = [];
  own[column] = isFixed ? 0 : 1;
  for (let at = 0; at < own.length; at++) {
    own[at] /= pivot;
    if (Math.abs(own[at]) > TOLERANCE) entered.push(at);
  }
  for (const other of table) {
    const times = other[column];
    if (other === own) continue;
    other[column] = 0;
    if (Math.abs(times) < TOLERANCE) continue;
    for (let at = 0; at < entered.length; at++) other[entered[at]] -= times * own[entered[at]];
  }
}

/** Works out a line of the table as it is after some steps, in the next of `lines`. */
function afterSteps(
  steps: number,
  before: Float64Array,
  lines: Float64Array[],
  crossing: Float64Array[],
  index: number,
): Float64Array {
  const line = lines[steps];
  const due: number[] = [];
  line.set(before);
  for (let step = 0; step < steps; step++) {
    if (Math.abs(crossing[step][index]) > TOLERANCE) due.push(step);
  }
  // Much of a trial is spent here, and four at once take half the time.
  let next = 0;
  for (; next + 4 <= due.length; next += 4) {
    const a = lines[due[next]];
    const b = lines[due[next + 1]];
    const c = lines[due[next + 2]];
    const d = lines[due[next + 3]];
    const p = crossing[due[next]][index];
    const q = crossing[due[next + 1]][index];
    const r = crossing[due[next + 2]][index];
    const s = crossing[due[next + 3]][index];
    for (let at = 0; at < line.length; at++)
      line[at] -= p * a[at] + q * b[at] + (r * c[at] + s * d[at]);
  }
  for (; next < due.length; next++) subtract(line, crossing[due[next]][index], lines[due[next]]);
  return line;
}

function subtract(from: Float64Array, times: number, entries: Float64Array): void {
  for (let at = 0; at < from.length; at++) from[at] -= times * entries[at];
}

/** How far a step on this row goes, squared. Between such sums, the weights are Devex estimates. */
function weightOf(entries: Float64Array): number {
  let sum = 1;
  for (let at = 0; at < entries.length - 1; at++) sum += entries[at] * entries[at];
  return sum;
}

/** The row whose variable is furthest out of bounds for its weight, or -1. */
function mostBroken(amounts: Float64Array, isFixed: boolean[], weights: Float64Array): number {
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

/** The column that brings a row's variable back at the least cost, or -1. */
function cheapestMend(entries: Float64Array, sign: number, costs: Float64Array): number {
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
