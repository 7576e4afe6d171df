// `tiles solve`, and `tiles bound`, which is the same work cut short.
import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Share } from "../../../jobs/tiles/parts.ts";
import type { SolvedPart, Solver } from "../../../jobs/tiles/solve.ts";
import { verdict } from "../../../rules/optimal.ts";
import { counted } from "../../../rules/wording.ts";
import { interruption } from "../../interruption.ts";
import { wholeNumber } from "../../options.ts";
import { printAnswer, terminal } from "../../output.ts";
import {
  openRecords,
  seconds,
  type TilesOptions,
  threadsOption,
  withTilesOptions,
} from "./options.ts";

interface SolveOptions extends TilesOptions {
  seconds?: number;
  threads?: number;
  splits?: number;
  fresh?: boolean;
  part?: Share;
}

/** The first few splits gain the most, and take less time than finding the prices. */
const DEFAULT_SPLITS = 16;

export function addTilesSolve(tiles: Command): void {
  const command = tiles
    .command("solve")
    .description("find the best row and prove it; stopped early, the next run goes on from there")
    .option("--seconds <s>", "begin no more cases after this long", seconds)
    .addOption(threadsOption())
    .option("--fresh", "start from no stored certificate")
    .addOption(
      new Option("--part <i/n>", "work on one share of the open cases, for a plain run to merge")
        .argParser(parseShare)
        .conflicts("fresh"),
    );
  withTilesOptions(command).action(async (options: SolveOptions) => {
    const { solver, listName } = await openSolver(options);
    if (options.part) {
      const describe = ({ path, cases, closed }: SolvedPart): string =>
        `Closed ${closed} of this part's ${counted(cases, "case")}, in ${path}. "tiles solve" merges the parts.`;
      return printAnswer(await solver.solvePart(options.part), options, describe);
    }
    const solved = await solver.solve(options.fresh);
    const { row, score, bound, optimal } = solved;
    const standing = `${counted(score, "point")} on ${listName}, ${verdict(score, bound)}.`;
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
    .option("--seconds <s>", "split no more cases after this long", seconds)
    .option("--fresh", "start from no stored certificate");
  withTilesOptions(command).action(async (options: SolveOptions) => {
    const { solver, listName } = await openSolver(options);
    const { bound, optimal } = await solver.solve(options.fresh);
    if (bound === null) throw new Error("It was stopped before it had a bound.");
    printAnswer(
      { bound, optimal },
      options,
      () => `No row scores more than ${counted(bound, "point")} on ${listName}.`,
    );
  });
}

async function openSolver(options: SolveOptions): Promise<{ solver: Solver; listName: string }> {
  const { Solver } = await import("../../../jobs/tiles/solve.ts");
  const records = await openRecords(options);
  const { threads = availableParallelism(), seconds = Infinity, splits } = options;
  const interrupt = interruption("saving and checking the proof so far");
  const limits = { threads, deadline: seconds * 1000, splits, interrupt };
  return { solver: new Solver(records, limits, terminal), listName: records.list.name };
}

function parseShare(text: string): Share {
  const [index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give a part and their number, as 3/8. Parts count from 1.");
}
