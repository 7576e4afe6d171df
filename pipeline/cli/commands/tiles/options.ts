// The options that the tiles commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Records } from "../../../records/records.ts";
import type { TilesContext } from "../../../records/store.ts";
import { BAG_NAMES } from "../../../rules/bag.ts";
import { type ListFlags, openList, withListOptions } from "../../list-options.ts";
import { wholeNumber } from "../../options.ts";
import { terminal } from "../../output.ts";

export interface TilesOptions extends ListFlags {
  bag?: string;
  json?: boolean;
}

export function threadsOption(): Option {
  const help = "how many to work on (default: one for each core)";
  return new Option("--threads <n>", help).argParser(wholeNumber(1, 256));
}

export function withTilesOptions(command: Command): Command {
  command
    .option("--bag <bag>", `a file of tile counts and points, or one of ${BAG_NAMES.join(", ")}`)
    .option("--json", "print JSON");
  return withListOptions(command);
}

export async function openGame(options: TilesOptions): Promise<TilesContext> {
  const { loadGame, warnOfUnusableTiles } = await import("../../../records/game.ts");
  const { list, settings } = await openList(options);
  const game = await loadGame(list, settings, options.bag);
  warnOfUnusableTiles(game, terminal);
  return { game, list, settings };
}

export async function openRecords(options: TilesOptions): Promise<Records> {
  const { readRecords } = await import("../../../records/records.ts");
  return readRecords(await openGame(options));
}

export function parseSeconds(text: string): number {
  const value = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : 0;
  if (value > 0) return value;
  throw new InvalidArgumentError("Give a number of seconds above 0.");
}
