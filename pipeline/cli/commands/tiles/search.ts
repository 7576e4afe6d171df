import { randomInt } from "node:crypto";
import { type Command, Option } from "commander";
import type { SearchRequest } from "../../../jobs/tiles/search.ts";
import type { FoundRow } from "../../../records/rows.ts";
import { counted } from "../../../rules/wording.ts";
import { interruption } from "../../interruption.ts";
import { wholeNumber } from "../../options.ts";
import { printAnswer, terminal } from "../../output.ts";
import {
  openRecords,
  parseSeconds,
  type TilesOptions,
  threadsOption,
  withTilesOptions,
} from "./options.ts";

const DEFAULT_SECONDS = 30;

export function addTilesSearch(tiles: Command): void {
  const options = [
    new Option(
      "--seconds <s>",
      `stop this long after starting (default: ${DEFAULT_SECONDS})`,
    ).argParser(parseSeconds),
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
  withTilesOptions(command).action(async (given: TilesOptions & Omit<SearchRequest, "seed">) => {
    const { searchTiles } = await import("../../../jobs/tiles/search.ts");
    const records = await openRecords(given);
    const seconds = given.steps ? undefined : DEFAULT_SECONDS;
    const request = { seed: randomInt(1_000_000), seconds, ...given };
    const interrupt = interruption("gathering the best row so far");
    const onRow = ({ row, score }: FoundRow): void => {
      const text = `${row}\n${counted(score, "point")} on ${records.list.name}.`;
      printAnswer({ row, score }, given, () => text);
    };
    await searchTiles(records, request, { interrupt, onRow }, terminal);
  });
}
