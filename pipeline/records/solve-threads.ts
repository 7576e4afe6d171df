// Grows a tree of cases on worker threads. This thread only deals them out, so it can stop at once.
import { once } from "node:events";
import { Piscina } from "piscina";
import { compiledPath } from "../paths.ts";
import type { Progress, Reporter } from "../reporter.ts";
import { counted, formatNumber } from "../rules/wording.ts";
import type { Certificate } from "../tiles/check/certificate.ts";
import type { CaseTask, FirstTask, Outcome } from "../tiles/solve/case-solver.ts";
import { CaseTree, type ProofPlan } from "../tiles/solve/tree.ts";
import { storedForm } from "./certificate-file.ts";
import { type FoundRow, foundRow, saveRecord } from "./rows.ts";
import { saveIf, type TilesContext } from "./store.ts";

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

/**
 * Saves each better row as it is met, and the unfinished certificate from time to time and at the
 * end. Gives the certificate, unchecked, or null if it was stopped before it had prices.
 */
export async function proveOnThreads(
  context: TilesContext,
  plan: Omit<ProofPlan, "splits" | "goesOn" | "onRow" | "onProgress">,
  { threads, deadline, splits, interrupt }: Limits,
  reporter: Reporter,
): Promise<{ certificate: Certificate | null; best?: FoundRow }> {
  const { game } = context;
  let saving: Promise<unknown> = Promise.resolve();
  const saveInTurn = (save: () => Promise<unknown>): void => {
    saving = saving.then(save);
    saving.catch(() => {});
  };
  const saveUnfinished = (): void => {
    const certificate = tree.certificate();
    if (certificate) saveInTurn(() => saveIf(context, "unfinished", storedForm(certificate)));
  };
  let progress: Progress | undefined;
  let best: FoundRow | undefined;
  const tree: CaseTree = new CaseTree(game, {
    ...plan,
    splits,
    goesOn: () => performance.now() < deadline && !interrupt.aborted,
    onRow(row) {
      const found = foundRow(game, row, { method: "solve" });
      best = found;
      saveInTurn(() => saveRecord(context, found));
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

  const pool = new Piscina<FirstTask | CaseTask, Outcome>({
    filename: compiledPath("solve.worker.js"),
    workerData: { game, scope: plan.scope },
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: Infinity,
  });
  const timer = setInterval(saveUnfinished, SAVE_EVERY_MS);
  try {
    const stopped = interrupt.aborted ? Promise.resolve() : once(interrupt, "abort");
    await Promise.race([tree.grow(threads, (task) => pool.run(task)), stopped]);
  } finally {
    clearInterval(timer);
    await pool.destroy();
    progress?.stop();
    saveUnfinished();
    await saving;
  }
  return { certificate: tree.certificate(), best };
}
