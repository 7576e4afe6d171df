// `tiles solve`, and `tiles bound`, which is the same work cut short.
import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { PartNumber } from "../../../jobs/tiles/part-files.ts";
import type { Solved } from "../../../jobs/tiles/solve.ts";
import type { SolveLimits } from "../../../jobs/tiles/solve-threads.ts";
import type { Records } from "../../../records/records.ts";
import { verdict } from "../../../rules/optimal.ts";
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

interface SolveOptions extends TilesOptions {
  seconds?: number;
  threads?: number;
  splits?: number;
  fresh?: boolean;
  part?: PartNumber;
}

/** The first few splits gain the most, and take less time than finding the prices. */
const DEFAULT_SPLITS = 16;

export function addTilesSolve(tiles: Command): void {
  const command = tiles
    .command("solve")
    .description("find the best row and prove it; stopped early, the next run goes on from there")
    .option("--seconds <s>", "begin no more cases after this long", parseSeconds)
    .addOption(threadsOption())
    .option("--fresh", "start from no stored certificate")
    .addOption(
      new Option("--part <i/n>", "work on one share of the open cases, for a plain run to merge")
        .argParser(parsePart)
        .conflicts("fresh"),
    );
  withTilesOptions(command).action(async (options: SolveOptions) => {
    const records = await openRecords(options);
    if (options.part) {
      const { solvePart } = await import("../../../jobs/tiles/solve-part.ts");
      const part = await solvePart(records, options.part, await prepareToSolve(options), terminal);
      const text = `Closed ${part.closed} of this part's ${counted(part.cases, "case")}, in ${part.path}. "tiles solve" merges the parts.`;
      return printAnswer(part, options, () => text);
    }
    const solved = await solve(records, options);
    const { row, score, bound, optimal } = solved;
    const standing = `${counted(score, "point")} on ${records.list.name}, ${verdict(score, bound)}.`;
    const more = optimal ? [] : ['Run "tiles solve" again to go on from here.'];
    printAnswer(solved, options, () => [row, standing, ...more].join("\n"));
  });
}

export function addTilesBound(tiles: Command): void {
  const command = tiles
    .command("bound")
    .description("prove how much a row can score at most, and save the certificate")
    .option(
      "--splits <n>",
      "tighten the bound by splitting up to this many cases",
      wholeNumber(0),
      DEFAULT_SPLITS,
    )
    .option("--seconds <s>", "split no more cases after this long", parseSeconds)
    .option("--fresh", "start from no stored certificate");
  withTilesOptions(command).action(async (options: SolveOptions) => {
    const records = await openRecords(options);
    const { bound, optimal } = await solve(records, options);
    if (bound === null) throw new Error("It was stopped before it had a bound.");
    printAnswer(
      { bound, optimal },
      options,
      () => `No row scores more than ${counted(bound, "point")} on ${records.list.name}.`,
    );
  });
}

async function solve(records: Records, options: SolveOptions): Promise<Solved> {
  const { Solver } = await import("../../../jobs/tiles/solve.ts");
  return new Solver(records, await prepareToSolve(options), terminal).solve(options.fresh);
}

/** Sets this process up for a proof, and returns the limits that the options ask for. */
export async function prepareToSolve(options: SolveOptions): Promise<SolveLimits> {
  // A solver thread makes many large arrays on a small heap, so V8 would collect it very often.
  // The flag affects the whole process, so only the command line may set it.
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--heap-growing-percent=400");
  const { threads = availableParallelism(), seconds = Infinity, splits } = options;
  const interrupt = interruption("saving and checking the proof so far");
  return { threads, deadline: seconds * 1000, splits, interrupt };
}

function parsePart(text: string): PartNumber {
  const [index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give a part and their number, as 3/8. Parts count from 1.");
}
