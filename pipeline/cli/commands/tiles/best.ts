import type { Command } from "commander";
import { isOptimal, verdict } from "../../../rules/optimal.ts";
import { counted } from "../../../rules/wording.ts";
import { printAnswer, terminal } from "../../output.ts";
import { openRecords, type TilesOptions, withTilesOptions } from "./options.ts";

export function addTilesBest(tiles: Command): void {
  const command = tiles.command("best").description("show the best row on record for this list");
  withTilesOptions(command).action(async (options: TilesOptions) => {
    const { describeOrigin, findBest, scorePublished } = await import("../../../records/result.ts");
    const records = await openRecords(options);
    const { best, certificate } = await findBest(records, terminal);
    const { row, score } = best;
    const bound = certificate?.bound ?? null;
    const others = scorePublished(records.game).map((other) => other.score);
    const result = `${counted(score, "point")} on ${records.list.name}, ${verdict(score, bound, others)}.`;
    const next = isOptimal(score, bound)
      ? 'Our own program checked the proof, and "tiles verify" checks it again.'
      : '"tiles solve" finds the best row and proves it.';
    printAnswer({ row, score, bound, optimal: isOptimal(score, bound) }, options, () =>
      [result, row, describeOrigin(best), next].join("\n"),
    );
  });
}
