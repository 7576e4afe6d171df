// What the GitHub workflows run. It is in the bin so that a site of one's own has it too.
import type { Command } from "commander";
import { loadSettings } from "../../../jobs/settings.ts";
import { DEFAULT_SITE_FOLDER } from "../../../paths.ts";
import { terminal } from "../../output.ts";

const VARIABLES = `
Variables, all optional:
  WORDPEAK_SITE_URL  the site's address
  WORDPEAK_PREFIX    the base path, unless the address has one
  WORDPEAK_PAGES     how many puzzles get pages, or "all"`;

export function addCi(program: Command): void {
  const ci = program.command("ci").description("the steps of the GitHub workflows");

  ci.command("diff")
    .description("show, as Markdown, how the results differ from those of a commit")
    .argument("<revision>", "a commit, branch or tag")
    .action(async (revision: string) => {
      const { diffSince } = await import("../../../jobs/diff/since.ts");
      const { reportDiff } = await import("../diff/report.ts");
      const { markdownStyle } = await import("../diff/styles.ts");
      const diff = await diffSince(revision, await loadSettings(), terminal);
      console.log(
        diff
          ? reportDiff(diff, markdownStyle(diff.masked, diff.new.options.alphabet))
          : "The earlier word list cannot be read, so there is nothing to compare. The new one can.",
      );
    });

  ci.command("build")
    .description(`check and solve the tile puzzle, then build the site in ${DEFAULT_SITE_FOLDER}`)
    .addHelpText("after", VARIABLES)
    .action(async () => {
      const { buildToPublish } = await import("./build.ts");
      await buildToPublish(process.env);
    });
}
