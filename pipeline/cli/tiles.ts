import type { Command } from "commander";
import { addTilesBest } from "./tiles-best.ts";
import { addTilesBound } from "./tiles-bound.ts";
import { addTilesScore } from "./tiles-score.ts";
import { addTilesSearch } from "./tiles-search.ts";
import { addTilesVerify } from "./tiles-verify.ts";

export function addTiles(program: Command): void {
  const tiles = program.command("tiles").description("lay all the Scrabble tiles in one row");
  addTilesScore(tiles);
  addTilesBest(tiles);
  addTilesSearch(tiles);
  addTilesBound(tiles);
  addTilesVerify(tiles);
}
