// A baseline: anneal from a shuffled bag, scoring the whole row at each step. A search may be
// stopped at any time, so the laps start short and grow.

import { Random } from "../../../rules/random.ts";
import { Automaton } from "../../graph/automaton.ts";
import type { Graph } from "../../graph/graph.ts";
import { playableTiles, type TileSet, withUnusedTiles } from "../../graph/tile-set.ts";
import { buildTrie } from "../../graph/trie.ts";
import { anneal } from "../anneal/annealer.ts";
import { Meter } from "../meter.ts";
import type { Method } from "../method.ts";
import { PlainMover } from "./plain-mover.ts";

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
