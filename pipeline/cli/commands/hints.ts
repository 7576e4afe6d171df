import type { Command } from "commander";
import { checkStandardInput } from "../../files/text-file.ts";
import type { HintsRequest } from "../../jobs/hints.ts";
import { isBee } from "../../rules/bee.ts";
import { InputError } from "../../rules/input-error.ts";
import { parsePuzzle } from "../../rules/typed-letters.ts";
import { type ListFlags, openList, withListOptions } from "../list-options.ts";
import { wholeNumber } from "../options.ts";
import { terminal } from "../output.ts";
import type { ReportOptions } from "./hints/report.ts";

interface Options extends ListFlags, HintsRequest, ReportOptions {
  center?: string;
}

export function addHints(program: Command): void {
  const command = program
    .command("hints")
    .description("say where you stand in a Spelling Bee puzzle, and what is left")
    .argument("<letters...>", "seven different letters, or a word made of seven")
    .option("-c, --center <letter>", "the letter that every word must use")
    .option("--found <file>", "the words that the Times accepted, or - for standard input")
    .option("--grid <file>", "the Times's hints page, whole or in part")
    .option("--refused <file>", "the words that the Times refused")
    .option("--total <points>", "the Times's total, if you know it", wholeNumber(0))
    .option("--answers", "also print the words that are likely to be left")
    .option("--withheld", "also print the offensive words that may be left")
    .option("--json", "print JSON");
  withListOptions(command).action(async (typed: string[], options: Options) => {
    const { found, grid, refused, words, add = [], remove = [] } = options;
    const files = [found, grid, refused, words, ...add, ...remove];
    checkStandardInput(files);
    const { list, settings } = await openList(options);
    if (!isBee(list.options.rules)) {
      throw new InputError(
        "hints is for the Times's puzzles, and these are other rules. Add --rules bee.",
      );
    }
    const { coach } = await import("../../jobs/hints.ts");
    const { report } = await import("./hints/report.ts");
    const asked = parsePuzzle(typed.join(" "), list.options, options.center);
    report(await coach(asked, options, list, settings, terminal), list.options.alphabet, options);
  });
}
