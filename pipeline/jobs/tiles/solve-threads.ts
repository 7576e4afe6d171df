// Grows a tree of cases on worker threads. This thread only deals them out, so it can stop at once.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Piscina } from "piscina";
import { compiledPath } from "../../paths.ts";
import type { Progress, Reporter } from "../../reporter.ts";
import type { TileGame } from "../../rules/tile-game.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import type { CaseResult, CaseTask } from "../../tiles/solve/case-solver.ts";
import type { FirstTask } from "../../tiles/solve/first-prices.ts";
import { CaseTree, type ProofPlan } from "../../tiles/solve/tree.ts";

export interface Limits {
  threads: number;
  /** A time, as from `performance.now()`, after which no case is begun. */
  deadline: number;
  splits?: number;
  interrupt: AbortSignal;
}

/** A run that is killed loses no more work than this. */
const SAVE_EVERY_MS = 30_000;
const PROGRESS_UNITS = 1000;

/** Calls `save`, never twice at once: for each better row, from time to time, and at the end. */
export async function growOnThreads(
  game: TileGame,
  plan: Omit<ProofPlan, "splits" | "goesOn" | "onProgress">,
  save: (tree: CaseTree) => Promise<unknown>,
  { threads, deadline, splits, interrupt }: Limits,
  reporter: Reporter,
): Promise<CaseTree> {
  let saving: Promise<unknown> = Promise.resolve();
  const saveInTurn = (): void => {
    saving = saving.then(() => save(tree));
    saving.catch(() => {});
  };
  let progress: Progress | undefined;
  const tree: CaseTree = new CaseTree(game, {
    ...plan,
    splits,
    goesOn: () => performance.now() < deadline && !interrupt.aborted,
    onRow(row) {
      plan.onRow?.(row);
      saveInTurn();
    },
    onProgress() {
      const { closed, casesLeft, score, bound } = tree;
      progress ??= reporter.progress("Proving", PROGRESS_UNITS);
      progress.update(
        casesLeft === 0
          ? PROGRESS_UNITS
          : Math.floor((PROGRESS_UNITS * closed) / (closed + casesLeft)),
        `${counted(closed, "case")} closed, about ${formatNumber(casesLeft)} to go; ` +
          `between ${formatNumber(score)} and ${formatNumber(bound)}`,
      );
    },
  });

  // A thread's heap is small and its arrays are many, so V8 would collect it twice a second.
  setFlagsFromString("--heap-growing-percent=400");
  const pool = new Piscina<FirstTask | CaseTask, CaseResult>({
    filename: compiledPath("solve.worker.js"),
    workerData: { game, blanksFollowed: plan.blanksFollowed },
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: Infinity,
  });
  const timer = setInterval(saveInTurn, SAVE_EVERY_MS);
  try {
    const stopped = interrupt.aborted ? Promise.resolve() : once(interrupt, "abort");
    await Promise.race([tree.grow(threads, (task) => pool.run(task)), stopped]);
  } finally {
    clearInterval(timer);
    await pool.destroy();
    progress?.stop();
    saveInTurn();
    await saving;
  }
  return tree;
}
