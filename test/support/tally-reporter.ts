import { existsSync } from "node:fs";
import type { Reporter } from "vitest/node";
import { SHARED } from "./parts.ts";

/** Ends a run with one line of totals, and under .ci/run turns a skip into a failure. */
export const tallyReporter: Reporter = {
  onTestRunEnd(modules) {
    const count = (state) => modules.flatMap((file) => [...file.children.allTests(state)]).length;
    const skipped = count("skipped");
    // Without ../shared, the tests of its files must skip; parts.ts fails any other that would.
    if (skipped > 0 && process.env.WORDPEAK_NO_SKIPS && existsSync(SHARED)) {
      console.error("No test may skip in this run.");
      process.exitCode = 1;
    }
    console.log(`${count("passed")} passed, ${count("failed")} failed, ${skipped} skipped`);
  },
};
