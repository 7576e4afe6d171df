import type { Command } from "commander";
import { isOptimal, verdict } from "../../../rules/optimal.ts";
import { counted } from "../../../rules/wording.ts";
import { printAnswer, terminal } from "../../output.ts";
import { openGame, type TilesOptions, withTilesOptions } from "./options.ts";

export function addTilesBest(tiles: Command): void {
  const command = tiles.command("best").description("show the best row on record for this list");
  withTilesOptions(command).action(async (options: TilesOptions) => {
    const { findBest, scorePublished } = await import("../../../records/result.ts");
    const context = await openGame(options);
    const { best, foundBy, certificate } = await findBest(context, terminal);
    const [{ row, score }, bound] = [best, certificate?.bound ?? null];
    const others = scorePublished(context.game).map((other) => other.score);
    const result = `${counted(score, "point")} on ${context.list.name}, ${verdict(score, bound, others)}.`;
    const next = isOptimal(score, bound)
      ? 'Our own program checked the proof, and "tiles verify" checks it again.'
      : '"tiles solve" finds the best row and proves it.';
    printAnswer({ row, score, bound, optimal: isOptimal(score, bound) }, options, () =>
      [result, row, foundBy, next].join("\n"),
    );
  });
}
