// The options that every tiles command takes.
import type { Command } from "commander";
import type { TilesContext } from "../../../jobs/tiles/store.ts";
import { type ListOptions, openList, withListOptions } from "../../list-options.ts";

export interface TilesOptions extends ListOptions {
  bag?: string;
  json?: boolean;
}

export function withTilesOptions(command: Command): Command {
  command.option("--bag <file>", "other tile counts and points").option("--json", "print JSON");
  return withListOptions(command);
}

export async function openGame(options: TilesOptions): Promise<TilesContext> {
  const { loadGame } = await import("../../../jobs/tiles/game.ts");
  const { list, settings } = await openList(options);
  return { game: await loadGame(list, settings, options.bag), list, settings };
}
