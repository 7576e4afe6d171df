// The commands that the GitHub workflows run. They ship in the package, so every site has them.
import type { Command } from "commander";
import { DEFAULT_SITE_FOLDER } from "../../../paths.ts";
import { addCiDiff } from "./diff.ts";

const VARIABLES = `
Variables, all optional:
  WORDPEAK_SITE_URL  the site's address
  WORDPEAK_PREFIX    the base path, unless the address has one
  WORDPEAK_PAGES     how many puzzles get pages, or "all"`;

const PROVE_VARIABLES = `
Variables, all optional:
  WORDPEAK_PUBLISHED  the site's SCORE/BOUND, to compare with in place of those on record`;

export function addCi(program: Command): void {
  const ci = program.command("ci").description("the steps of the GitHub workflows");

  addCiDiff(ci);

  ci.command("build")
    .description(`build the site in ${DEFAULT_SITE_FOLDER}, with the tile row and bound on record`)
    .addHelpText("after", VARIABLES)
    .action(async () => {
      const { buildToPublish } = await import("./build.ts");
      await buildToPublish();
    });

  ci.command("prove")
    .description('solve the tile puzzle for "solveSeconds", and say if there is more to publish')
    .addHelpText("after", PROVE_VARIABLES)
    .action(async () => {
      const { proveToPublish } = await import("./prove.ts");
      await proveToPublish();
    });
}
