import type { Command } from "commander";
import { InputError } from "../../../rules/input-error.ts";
import { counted } from "../../../rules/wording.ts";
import { loadSettings } from "../../../settings/settings.ts";
import { printAnswer, terminal } from "../../output.ts";

export function addCiDiff(ci: Command): void {
  ci.command("diff")
    .description("show, as Markdown, how the results differ from those of a commit")
    .argument("<revision>", "a commit, branch or tag")
    .option("--json", "print JSON, with nothing left out")
    .option("--strict", "fail if an entry is skipped")
    .action(async (revision: string, options: { json?: boolean; strict?: boolean }) => {
      const { diffSince } = await import("../../../jobs/diff/since.ts");
      const { reportForReview, reportSkipped } = await import("../diff/report.ts");
      const { markdownStyle } = await import("../diff/styles.ts");
      const diff = await diffSince(revision, await loadSettings(), terminal);
      const unread =
        "The earlier word list cannot be read, so there is nothing to compare. The new one can.";
      printAnswer(diff, options, () =>
        "changed" in diff
          ? reportForReview(diff, markdownStyle(diff.masked, diff.new.options.alphabet))
          : [...reportSkipped(diff, markdownStyle([])), unread].join("\n\n"),
      );
      if (options.strict && diff.skipped.length > 0) {
        throw new InputError(
          `${counted(diff.skipped.length, "entry was", "entries were")} skipped. Fix or remove each.`,
        );
      }
    });
}
