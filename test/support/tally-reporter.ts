import { existsSync } from "node:fs";
import type { Reporter } from "vitest/node";
import { SHARED } from "./parts.ts";

/**
 * Ends a run with one line of totals. Under .ci/run a skip is a failure, unless ../shared is absent
 * and the test's name says that it needs that folder.
 */
export const tallyReporter: Reporter = {
  onTestRunEnd(modules) {
    const count = (state) => modules.flatMap((file) => [...file.children.allTests(state)]).length;
    const skipped = count("skipped");
    const unexcused = modules
      .flatMap((file) => [...file.children.allTests("skipped")])
      .filter(({ fullName }) => existsSync(SHARED) || !fullName.includes("../shared"));
    if (unexcused.length > 0 && process.env.WORDPEAK_NO_SKIPS) {
      console.error(`This test may not skip in this run: ${unexcused[0].fullName}`);
      process.exitCode = 1;
    }
    console.log(`${count("passed")} passed, ${count("failed")} failed, ${skipped} skipped`);
  },
};
