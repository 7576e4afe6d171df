// Grows a tree of cases on worker threads. The main thread stays free, so it can stop at once.
import { once } from "node:events";
import { startThreads } from "../../records/threads.ts";
import type { Progress, Reporter } from "../../reporter.ts";
import type { TileGame } from "../../rules/tile-game.ts";
import { counted, formatNumber } from "../../rules/wording.ts";
import type { CaseResult, CaseTask } from "../../tiles/solve/case-solver.ts";
import type { FirstTask } from "../../tiles/solve/first-prices.ts";
import { TooManyStatesError } from "../../tiles/solve/growing-graph.ts";
import { CaseTree, type ProofPlan } from "../../tiles/solve/tree.ts";
import type { ThreadResult } from "./solve.worker.ts";

export interface SolveLimits {
  threads: number;
  /** A time, as from `performance.now()`, after which no case is begun. */
  deadline: number;
  splits?: number;
  interrupt: AbortSignal;
}

/** A run that is killed loses no more work than this. */
const SAVE_EVERY_MS = 30_000;
const PROGRESS_UNITS = 1000;

/** Calls `save` for each better row, at intervals, and at the end. The calls never overlap. */
export async function growOnThreads(
  game: TileGame,
  plan: Omit<ProofPlan, "splits" | "goesOn" | "onProgress">,
  save: (tree: CaseTree) => Promise<unknown>,
  { threads, deadline, splits, interrupt }: SolveLimits,
  reporter: Reporter,
): Promise<CaseTree> {
  let saving: Promise<unknown> = Promise.resolve();
  const queueSave = (): void => {
    saving = saving.then(() => save(tree));
    // A failed save is thrown at the end, where `saving` is awaited.
    saving.catch(() => {});
  };
  let progress: Progress | undefined;
  const tree: CaseTree = new CaseTree(game, {
    ...plan,
    splits,
    goesOn: () => performance.now() < deadline && !interrupt.aborted,
    onRow(row) {
      plan.onRow?.(row);
      queueSave();
    },
    onProgress() {
      const { closed, casesLeft, score, bound } = tree;
      progress ??= reporter.progress("Proving", PROGRESS_UNITS);
      const shareDone = casesLeft === 0 ? 1 : closed / (closed + casesLeft);
      progress.update(
        Math.floor(PROGRESS_UNITS * shareDone),
        `${counted(closed, "case")} closed, about ${formatNumber(casesLeft)} to go; ` +
          `between ${formatNumber(score)} and ${formatNumber(bound)}`,
      );
    },
  });

  const pool = await startThreads<FirstTask | CaseTask, ThreadResult>("solve.worker.js", threads, {
    game,
    blanksFollowed: plan.blanksFollowed,
  });
  const run = async (task: FirstTask | CaseTask): Promise<CaseResult> => {
    const result = await pool.run(task);
    if (result === "too many states") throw new TooManyStatesError();
    return result;
  };
  const timer = setInterval(queueSave, SAVE_EVERY_MS);
  try {
    const stopped = interrupt.aborted ? Promise.resolve() : once(interrupt, "abort");
    await Promise.race([tree.grow(threads, run), stopped]);
  } finally {
    clearInterval(timer);
    await pool.destroy();
    progress?.stop();
    queueSave();
    await saving;
  }
  return tree;
}
