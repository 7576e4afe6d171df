// A baseline: anneal from a shuffled bag, scoring the whole row at each step. A search may be
// stopped at any time, so the laps start short and grow.

import { Random } from "../../../rules/random.ts";
import { Automaton } from "../../graph/automaton.ts";
import type { Graph } from "../../graph/graph.ts";
import { playableTiles, type TileSet, withUnusedTiles } from "../../graph/tile-set.ts";
import { buildTrie } from "../../graph/trie.ts";
import { anneal, anyBlank, type Mover } from "../anneal/annealer.ts";
import { Swap } from "../anneal/swap.ts";
import type { Method } from "../lap.ts";
import { Meter } from "../lap.ts";

const FIRST_LAP = 200_000;
const LONGEST_LAP = 30_000_000;
/** In multiples of a tile's mean points, which for Scrabble makes them about 12 and 2. */
const HOT = 6.4;
const COLD = 1.1;

const lapLength = (index: number): number => Math.min(LONGEST_LAP, FIRST_LAP * 2 ** (index >> 1));

export const plainAnnealing: Method<{ trie: Graph; set: TileSet }> = {
  prepare(game) {
    const set = playableTiles(game);
    return { trie: buildTrie(game.words, set), set };
  },
  lapLength,
  open({ trie, set }) {
    const tools = { automaton: new Automaton(trie, set), mover: new PlainMover(set) };
    const bag = withUnusedTiles([], set);
    const mean = bag.reduce((sum, tile) => sum + set.points[tile], 0) / bag.length;
    return (lap, watch) => {
      const random = new Random(lap.seed, lap.index);
      const meter = new Meter(set, lap, watch);
      const cooling = { steps: lapLength(lap.index), from: HOT * mean, to: COLD * mean };
      anneal(Uint8Array.from(random.shuffled(bag)), tools, cooling, random, meter);
      return meter;
    };
  },
};

/** The baseline's moves: swap two tiles, move one, rotate a stretch, or change a blank's letter. */
class PlainMover implements Mover {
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
