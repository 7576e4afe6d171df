// One thread of the checker.
import { workerData } from "node:worker_threads";
import { Flaw } from "../tiles/check/certificate.ts";
import { Checker, type PendingCase } from "../tiles/check/check.ts";

/** A task hands back the rest of its subtree after this many cases, for idle threads to share. */
const CASES_A_TASK = 16;

let checker: Checker | undefined;

/** Checks the first prices, or goes on from a case. Gives the cases that still wait, or a flaw. */
export default function check(next: PendingCase | null): PendingCase[] | string {
  try {
    checker ??= new Checker(workerData.game, workerData.certificate);
    const stack = next ? [next] : checker.start();
    checker.checkSome(stack, CASES_A_TASK);
    return stack;
  } catch (error) {
    if (error instanceof Flaw) return error.message;
    throw error;
  }
}
