// A baseline to compare the full search with: simulated annealing from a shuffled bag, which scores
// the whole row at each step. A search may be stopped at any time, so the batches start short and
// grow.

import { Random } from "../../../rules/random.ts";
import { Automaton } from "../../graph/automaton.ts";
import type { Graph } from "../../graph/graph.ts";
import { playableTiles, type TileSet, withUnusedTiles } from "../../graph/tile-set.ts";
import { buildTrie } from "../../graph/trie.ts";
import { anneal, type Mover, randomBlank } from "../anneal/annealer.ts";
import { applySwap, changesRow, type SegmentSwap, swapAt } from "../anneal/swap.ts";
import { BatchTracker, type Method } from "../batch.ts";

const FIRST_BATCH = 200_000;
const LONGEST_BATCH = 30_000_000;
/** Temperatures, in multiples of a tile's mean points. For Scrabble they come to about 12 and 2. */
const HOT = 6.4;
const COLD = 1.1;

const batchLength = (index: number): number =>
  Math.min(LONGEST_BATCH, FIRST_BATCH * 2 ** (index >> 1));

export const plainAnnealing: Method<{ trie: Graph; set: TileSet }> = {
  prepare(game) {
    const set = playableTiles(game);
    return { trie: buildTrie(game.words, set), set };
  },
  batchLength,
  open({ trie, set }) {
    const tools = { automaton: new Automaton(trie, set), mover: new PlainMover(set) };
    const bag = withUnusedTiles([], set);
    const mean = bag.reduce((sum, tile) => sum + set.points[tile], 0) / bag.length;
    return (batch, watch) => {
      const random = new Random(batch.seed, batch.index);
      const tracker = new BatchTracker(set, batch, watch);
      const cooling = { steps: batchLength(batch.index), from: HOT * mean, to: COLD * mean };
      anneal(Uint8Array.from(random.shuffled(bag)), tools, cooling, random, tracker);
      return tracker;
    };
  },
};

/** The baseline's moves: swap two tiles, move one, rotate a segment, or change a blank's letter. */
class PlainMover implements Mover {
  private row: Uint8Array = new Uint8Array(0);

  constructor(private readonly set: TileSet) {}

  load(row: Uint8Array): void {
    this.row = row;
  }

  propose(trial: Uint8Array, _allowance: number, random: Random): boolean {
    const { row, set } = this;
    const choice = random.below(10);
    if (choice === 0) {
      const place = randomBlank(row, random);
      if (place < 0) return false;
      trial.set(row);
      trial[place] = set.blankTiles[random.below(set.blankTiles.length)];
      return true;
    }
    const tile = random.below(row.length);
    const other = random.below(row.length + 1);
    let swap: SegmentSwap;
    if (choice <= 3) swap = swapAt(tile, tile + 1, other, other + 1);
    else if (choice <= 6) swap = swapAt(tile, tile + 1, other, other);
    else swap = swapAt(tile, random.below(row.length + 1), other, other);
    if (!changesRow(swap, row.length)) return false;
    applySwap(swap, row, trial);
    return true;
  }
}
