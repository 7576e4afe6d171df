import type { Command } from "commander";
import { addTilesBest } from "./best.ts";
import { addTilesScore } from "./score.ts";
import { addTilesSearch } from "./search.ts";
import { addTilesBound, addTilesSolve } from "./solve.ts";
import { addTilesVerify } from "./verify.ts";

export function addTiles(program: Command): void {
  const tiles = program.command("tiles").description("lay all the Scrabble tiles in one row");
  addTilesScore(tiles);
  addTilesBest(tiles);
  addTilesSearch(tiles);
  addTilesSolve(tiles);
  addTilesBound(tiles);
  addTilesVerify(tiles);
}
