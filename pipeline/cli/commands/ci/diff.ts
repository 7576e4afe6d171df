import type { Command } from "commander";
import { loadSettings } from "../../../jobs/settings.ts";
import { terminal } from "../../output.ts";

export function addCiDiff(ci: Command): void {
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
}
