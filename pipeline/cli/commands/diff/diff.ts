import { type Command, Option } from "commander";
import { loadSettings } from "../../../settings/settings.ts";
import { type ListFlags, withReadingOptions } from "../../list-options.ts";
import { printAnswer, terminal } from "../../output.ts";

interface Options extends ListFlags {
  json?: boolean;
  markdown?: boolean;
}

const EXAMPLES = `
--add and --remove apply to the new side alone.

Examples:
  wordpeak diff old.txt new.csv
  wordpeak diff enable enable --add missing.txt
  wordpeak diff published/ out/artifacts --markdown`;

export function addDiff(program: Command): void {
  const command = program
    .command("diff")
    .description("show what a change of word list does to the results")
    .argument("<old>", "a word list, a folder of artifacts or a built site")
    .argument("<new>", "the same")
    .option("--json", "print JSON, with nothing left out")
    .addOption(new Option("--markdown", "print Markdown for a pull request").conflicts("json"))
    .addHelpText("after", EXAMPLES);
  withReadingOptions(command).action(async (before: string, after: string, options: Options) => {
    const { diffLists } = await import("../../../jobs/diff/diff.ts");
    const { reportDiff } = await import("./report.ts");
    const { markdownStyle, TEXT_STYLE } = await import("./styles.ts");
    const settings = await loadSettings();
    const { diff, hasSchedule } = await diffLists(before, after, options, settings, terminal);
    const style = options.markdown
      ? markdownStyle(diff.masked, diff.new.options.alphabet)
      : TEXT_STYLE;
    printAnswer(diff, options, () => reportDiff(diff, style, hasSchedule));
  });
}
