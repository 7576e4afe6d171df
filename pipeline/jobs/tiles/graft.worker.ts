// One thread of the checker, for a certificate with open cases. It goes on past a case that fails.
import { workerData } from "node:worker_threads";
import { Flaw } from "../../tiles/check/certificate.ts";
import { Checker, type PendingCase } from "../../tiles/check/check.ts";

let checker: Checker | undefined;

/** Checks the first prices, or a case. Gives the halves that are due, or else the case's index. */
export default function check(next: PendingCase | null): (PendingCase | number)[] {
  try {
    checker ??= new Checker(workerData.game, workerData.certificate);
    const stack = next ? [next] : checker.start();
    if (next) checker.checkSome(stack, 1);
    return stack.filter(({ at }) => workerData.isDue[at]);
  } catch (error) {
    if (error instanceof Flaw) return [next?.at ?? 0];
    throw error;
  }
}
