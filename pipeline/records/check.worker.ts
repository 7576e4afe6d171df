// One thread of the checker.
import { workerData } from "node:worker_threads";
import { Flaw } from "../tiles/check/certificate.ts";
import { Checker, type PendingCase } from "../tiles/check/check.ts";

export type CheckTask = PendingCase | "first prices";
/** `at` is the index of the case that failed. */
export type FailedCase = { at: number; flaw: string };
export type CheckResult = { waiting: CheckTask[]; failures: FailedCase[] };

/** After this many cases, a task returns those that still wait, so idle threads can share them. */
const CASES_PER_TASK = 16;

const { game, certificate, isWanted } = workerData;
let checker: Checker | undefined;

/** Checks a case and some of the cases below it. */
export default function check(task: CheckTask): CheckResult {
  const waiting = [task];
  const failures: FailedCase[] = [];
  for (let done = 0; done < CASES_PER_TASK; done++) {
    const next = waiting.pop();
    if (next === undefined) break;
    try {
      checker ??= new Checker(game, certificate);
      const children = next === "first prices" ? checker.start() : checker.checkCase(next);
      waiting.push(...children.filter(({ at }) => !isWanted || isWanted[at]));
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      failures.push({ at: next === "first prices" ? 0 : next.at, flaw: error.message });
    }
  }
  return { waiting, failures };
}
