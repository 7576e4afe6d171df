import { defineConfig } from "vitest/config";
import { ENGLISH } from "./pipeline/rules/alphabet.ts";
import { BEE } from "./pipeline/rules/bee.ts";
import { tallyReporter } from "./test/support/tally-reporter.ts";

/** What `npm test` runs: the solvers and readers, a few commands, and one site. */
const QUICK = [
  "test/{artifacts,bee,daily,definitions,masking,render,chains,files,jobs,rules,tiles/check}/**/*.test.ts",
  "test/words/{cleaning,load,plain-list,properties,shapes}.test.ts",
  "test/{docs,library,tiles/on-demand}.test.ts",
  "test/cli/commands/{hints,init,schedule,top}.test.ts",
  "test/site/features/play/archive.test.ts",
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "quick", include: QUICK } },
      { extends: true, test: { name: "rest", include: ["test/**/*.test.ts"], exclude: QUICK } },
    ],
    globalSetup: ["test/support/shared-folder.ts"],
    setupFiles: ["test/support/setup.ts"],
    // For tests that import the site's code. A build sets its own.
    env: {
      WORDPEAK_SITE: JSON.stringify({
        base: "/",
        alphabet: ENGLISH,
        language: "en",
        locale: "en",
        rules: BEE,
      }),
    },
    reporters: ["default", tallyReporter],
    // Generous on purpose: a timeout here catches a hang, and the benchmark judges speed.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
  },
});
