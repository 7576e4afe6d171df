import type { Command } from "commander";
import { counted } from "../../../rules/wording.ts";
import { wholeNumber } from "../../options.ts";
import { printAnswer, terminal } from "../../output.ts";
import { openGame, type TilesOptions, withTilesOptions } from "./options.ts";

/** The first few splits gain the most, and take less time than finding the prices. */
const DEFAULT_SPLITS = 16;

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
    .option("--seconds <s>", "split no more cases after this long", wholeNumber(1));
  withTilesOptions(command).action(
    async (options: TilesOptions & { splits: number; seconds?: number }) => {
      const { boundTiles } = await import("../../../jobs/tiles/bound.ts");
      const context = await openGame(options);
      const deadline = performance.timeOrigin + (options.seconds ?? Infinity) * 1000;
      const bound = await boundTiles(context, { splits: options.splits, deadline }, terminal);
      const text = `No row scores more than ${counted(bound, "point")} on ${context.list.name}.`;
      printAnswer({ bound }, options, () => text);
    },
  );
}
