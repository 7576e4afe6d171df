import type { Command } from "commander";
import { counted, formatNumber } from "../../../rules/wording.ts";
import { printAnswer, terminal } from "../../output.ts";
import { openGame, type TilesOptions, withTilesOptions } from "./options.ts";

export function addTilesBest(tiles: Command): void {
  const command = tiles.command("best").description("show the best row on record for this list");
  withTilesOptions(command).action(async (options: TilesOptions) => {
    const { findBest } = await import("../../../jobs/tiles/result.ts");
    const context = await openGame(options);
    const { row, score, bound, foundBy } = await findBest(context, terminal);
    const points = `${counted(score, "point")} on ${context.list.name}`;
    printAnswer({ row, score, bound }, options, () =>
      [row, `${points}, ${describeStanding(score, bound)}`, foundBy].join("\n"),
    );
  });
}

function describeStanding(score: number, bound: number | null): string {
  if (bound === null)
    return 'the best known to us. "tiles bound" proves how much more is possible.';
  if (bound === score) return "which the bound proves optimal.";
  return `the best known to us. No row can beat ${formatNumber(bound)}.`;
}
