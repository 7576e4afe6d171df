import loadHighs from "highs";
import { CaseSolver } from "../../../pipeline/tiles/solve/case-solver.ts";
import { CaseTree } from "../../../pipeline/tiles/solve/tree.ts";

const highs = await loadHighs();

/** Solves from no row at all. With few `listingSteps`, even a small game has to be split and cut. */
export async function solveHere(game, { listingSteps = undefined, ...plan } = {}) {
  const blanksFollowed = plan.blanksFollowed ?? game.bag.blanks;
  const solver = new CaseSolver(highs, game, blanksFollowed, listingSteps);
  const found = { row: "", tasks: [] };
  const onRow = (row) => Object.assign(found, { row });
  const tree = new CaseTree(game, { blanksFollowed, score: 0, guess: null, onRow, ...plan });
  await tree.grow(1, async (task) => {
    const outcome = solver.work(task);
    found.tasks.push({ task, outcome });
    return outcome;
  });
  solver.dispose();
  return { ...found, score: tree.score, certificate: tree.certificate() };
}
