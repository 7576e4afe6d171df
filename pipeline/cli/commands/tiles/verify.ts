import type { Command } from "commander";
import type { GivenFiles, Verified } from "../../../jobs/tiles/verify.ts";
import { isOptimal } from "../../../rules/optimal.ts";
import { counted } from "../../../rules/wording.ts";
import { printAnswer, terminal } from "../../output.ts";
import { openGame, type TilesOptions, withTilesOptions } from "./options.ts";

export function addTilesVerify(tiles: Command): void {
  const command = tiles
    .command("verify")
    .description("recheck the stored record and certificate")
    .option("--record <file>", "check this record in place of the stored one")
    .option("--certificate <file>", "check this certificate in place of the stored one");
  withTilesOptions(command).action(async (options: TilesOptions & GivenFiles) => {
    const { verifyTiles } = await import("../../../jobs/tiles/verify.ts");
    const context = await openGame(options);
    const verified = await verifyTiles(context, options, terminal);
    printAnswer(verified, options, () => describeVerified(verified, context.list.name));
  });
}

function describeVerified({ score, bound }: Verified, listName: string): string {
  const game = `${listName} with this bag`;
  return [
    score === null
      ? `There is no record to check for ${game}. "tiles solve" makes one.`
      : `The record holds: its row scores ${counted(score, "point")} on ${listName}.`,
    bound === null
      ? `There is no certificate to check for ${game}. "tiles solve" makes one.`
      : `The certificate holds: no row scores more than ${counted(bound, "point")}.`,
    ...(score !== null && isOptimal(score, bound) ? ["So the record is optimal."] : []),
  ].join("\n");
}
