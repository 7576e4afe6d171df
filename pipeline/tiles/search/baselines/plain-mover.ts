import type { Random } from "../../../rules/random.ts";
import type { TileSet } from "../../graph/tile-set.ts";
import { anyBlank, type Mover } from "../anneal/annealer.ts";
import { Swap } from "../anneal/swap.ts";

/** The baseline's moves: swap two tiles, move one, rotate a stretch, or change a blank's letter. */
export class PlainMover implements Mover {
  private row: Uint8Array = new Uint8Array(0);
  private readonly swap = new Swap();

  constructor(private readonly set: TileSet) {}

  load(row: Uint8Array): void {
    this.row = row;
  }

  propose(trial: Uint8Array, _allowance: number, random: Random): boolean {
    const { row, swap, set } = this;
    const choice = random.below(10);
    if (choice === 0) {
      const place = anyBlank(row, random);
      if (place < 0) return false;
      trial.set(row);
      trial[place] = set.blankTiles[random.below(set.blankTiles.length)];
      return true;
    }
    const tile = random.below(row.length);
    const other = random.below(row.length + 1);
    if (choice <= 3) swap.set(tile, tile + 1, other, other + 1);
    else if (choice <= 6) swap.set(tile, tile + 1, other, other);
    else swap.set(tile, random.below(row.length + 1), other, other);
    if (!swap.changes(row.length)) return false;
    swap.apply(row, trial);
    return true;
  }
}
