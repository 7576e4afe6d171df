import type { Command } from "commander";
import type { Verified } from "../../../jobs/tiles/verify.ts";
import { counted } from "../../../rules/wording.ts";
import { printAnswer } from "../../output.ts";
import { openGame, type TilesOptions, withTilesOptions } from "./options.ts";

export function addTilesVerify(tiles: Command): void {
  const command = tiles.command("verify").description("recheck the stored record and certificate");
  withTilesOptions(command).action(async (options: TilesOptions) => {
    const { verifyTiles } = await import("../../../jobs/tiles/verify.ts");
    const context = await openGame(options);
    const verified = await verifyTiles(context);
    printAnswer(verified, options, () => describeVerified(verified, context.list.name));
  });
}

function describeVerified({ score, bound }: Verified, listName: string): string {
  const game = `${listName} with this bag`;
  return [
    score === null
      ? `There is no record to check for ${game}. "tiles search --save" makes one.`
      : `The record holds: its row scores ${counted(score, "point")} on ${listName}.`,
    bound === null
      ? `There is no certificate to check for ${game}. "tiles bound" makes one.`
      : `The certificate holds: no row scores more than ${counted(bound, "point")}.`,
  ].join("\n");
}
