import { randomInt } from "node:crypto";
import { type Command, Option } from "commander";
import { wholeNumber } from "../../options.ts";
import { seconds, threadsOption, withTilesOptions } from "./options.ts";
import type { SearchOptions } from "./search-run.ts";

const DEFAULT_SECONDS = 30;

export function addTilesSearch(tiles: Command): void {
  const options = [
    new Option(
      "--seconds <s>",
      `stop this long after starting (default: ${DEFAULT_SECONDS})`,
    ).argParser(seconds),
    new Option("--steps <n>", "stop after this many steps; with --seed, the row is repeatable")
      .argParser(wholeNumber(1))
      .conflicts("seconds"),
    new Option("--seed <n>", "the random seed (default: a new one)").argParser(wholeNumber(0)),
    new Option("--method <name>", "the search, or a baseline")
      .choices(["full", "anneal", "greedy"])
      .default("full"),
    threadsOption(),
    new Option("--fresh", "start from no stored row"),
    new Option("--save", "keep the row if it beats the record"),
    new Option("--replay", "repeat the search that found the record").conflicts([
      "seconds",
      "steps",
      "seed",
      "method",
      "fresh",
    ]),
  ];
  const command = tiles
    .command("search")
    .description("search for a better row; Ctrl-C ends it early");
  for (const option of options) command.addOption(option);
  withTilesOptions(command).action(async (given: Omit<SearchOptions, "seed">) => {
    const { runSearch } = await import("./search-run.ts");
    await runSearch({
      seed: randomInt(1_000_000),
      seconds: given.steps ? undefined : DEFAULT_SECONDS,
      ...given,
    });
  });
}
