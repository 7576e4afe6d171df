// A trial on the tableau must find the same drop in the objective as HiGHS does when it solves the
// changed linear program.
import fc from "fast-check";
import loadHighs from "highs";
import { expect, test } from "vitest";
import { LinearProgram } from "../../../pipeline/tiles/solve/linear-program.ts";

const highs = await loadHighs();
const [COLUMNS, INFEASIBLE, MOST] = [14, 8, 100];

const line = (min, max) =>
  fc.array(fc.integer({ min, max }), { minLength: COLUMNS, maxLength: COLUMNS });
const programs = fc.record({
  // Small, so that no column loses enough to be left out of the table.
  hundredths: line(0, 20),
  limits: fc.array(line(0, 3), { minLength: 2, maxLength: 6 }),
  balances: fc.array(line(-1, 1), { maxLength: 4 }),
  tried: fc.array(line(0, 1), { minLength: 1, maxLength: 3 }),
});

const entriesOf = (row) => new Map(row.entries());

function solve(own, { hundredths, limits, balances }, added = []) {
  const model = new LinearProgram(own);
  for (const points of hundredths) model.addColumn(points / 100, new Map());
  const all = entriesOf(Array(COLUMNS).fill(1));
  model.addConstraint(-Infinity, 1.5, all);
  model.addConstraint(1, Infinity, all);
  for (const row of limits) model.addConstraint(-Infinity, 2, entriesOf(row));
  for (const row of balances) model.addConstraint(0, 0, entriesOf(row));
  for (const [least, most, row] of added) model.addConstraint(least, most, entriesOf(row));
  const solution = model.solve(false);
  return own.getModelStatus() === INFEASIBLE ? null : { model, ...solution };
}

test("a trial finds the drop in the objective, or the largest drop if there is no solution", () => {
  const own = highs.createModel();
  const seen = { partway: 0, impossible: 0 };
  for (const program of fc.sample(programs, { numRuns: 200, unbiased: true })) {
    const first = solve(own, program);
    if (!first) continue;
    const usesOf = (row) => row.reduce((sum, entry, at) => sum + entry * first.amounts[at], 0);
    const tried = program.tried.filter((row) => usesOf(row) < 1);
    const tableau = first.model.tableau(tried.map(entriesOf));
    tried.forEach((row, at) => {
      for (const uses of [0, 1]) {
        const added = tried.map((one) => (one === row ? [uses, uses, one] : [-Infinity, 1, one]));
        const changed = solve(own, program, added);
        const drop = changed ? first.value - changed.value : MOST;
        expect(tableau.objectiveDrop(at, 1 - uses, MOST)).toBeCloseTo(drop, 3);
        if (drop > 0.01) seen[changed ? "partway" : "impossible"]++;
      }
    });
  }
  own.dispose();
  expect(Math.min(seen.partway, seen.impossible)).toBeGreaterThan(10);
});
