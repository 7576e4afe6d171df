// The default search method. Each batch gets a first row from the beam search, which starts from
// nothing, from about half of an elite row, or from segments of two elite rows. The batch then
// improves that row with two kinds of local search, by turns. Simulated annealing improves the
// order and the short words. Refilling a gap can replace the long words.

import { Random } from "../../rules/random.ts";
import { Automaton } from "../graph/automaton.ts";
import { encodeRow, tileTotal, withUnusedTiles } from "../graph/tile-set.ts";
import { anneal } from "./anneal/annealer.ts";
import { BoundaryMover } from "./anneal/boundary-mover.ts";
import { type Batch, BatchTracker, type Method, type Watcher } from "./batch.ts";
import type { PieceTable, Walk } from "./piece-table.ts";
import { crossGap, cutGap, type Gap, wholeBag } from "./refill/gap.ts";
import { Refiller } from "./refill/refiller.ts";
import { rowOfWalk, walkOfRow } from "./refill/walk-of-row.ts";
import { prepareSearchData, type SearchData } from "./search-data.ts";

const BATCH_LENGTH = 1_250_000;
/** Temperatures and noise are in multiples of the table's `unit`. */
const ANNEALING = { steps: 500_000, from: 3.5, to: 2 };
const REFILLING = { steps: 250_000, temperature: 3, fewestTiles: 25, mostTiles: 45, width: 50 };
/**
 * The gap for a first row, and the noise: `freshNoise` if no segment is kept, and otherwise
 * `noise`.
 */
const FIRST_ROW = { fewestTiles: 35, mostTiles: 60, freshNoise: 2.2, noise: 1 };
/** Once a search has run for a while, every few batches start with a much wider beam. */
const WIDE = { firstBatch: 20, every: 4, factor: 12 };

export function fullSearch({
  pieceCount,
  width,
}: {
  pieceCount: number;
  width: number;
}): Method<SearchData> {
  return {
    prepare: (game, prices) => prepareSearchData(game, prices, pieceCount),
    batchLength: () => BATCH_LENGTH,
    open(data) {
      const runner = new Runner(data, width);
      return (batch, watch) => runner.run(batch, watch);
    },
  };
}

class Runner {
  private readonly table: PieceTable;
  private readonly automaton: Automaton;
  private readonly mover: BoundaryMover;
  private readonly refiller: Refiller;

  constructor(
    { trie, table }: SearchData,
    private readonly width: number,
  ) {
    this.table = table;
    this.automaton = new Automaton(trie, table.set);
    this.mover = new BoundaryMover(this.automaton, table.unit);
    this.refiller = new Refiller(table);
  }

  run(batch: Batch, watch: Watcher): BatchTracker {
    const { automaton, mover, table } = this;
    const random = new Random(batch.seed, batch.index);
    const tracker = new BatchTracker(table.set, batch, watch);
    const cooling = {
      ...ANNEALING,
      from: ANNEALING.from * table.unit,
      to: ANNEALING.to * table.unit,
    };
    let row = this.firstRow(batch, random, tracker);
    while (tracker.running()) {
      row = anneal(row, { automaton, mover }, cooling, random, tracker);
      row = this.refillGaps(row, random, tracker);
    }
    return tracker;
  }

  /**
   * The first batch adds no noise, and starts from the best stored row if the beam does not beat
   * it.
   */
  private firstRow({ index, elite }: Batch, random: Random, tracker: BatchTracker): Uint8Array {
    const { table, refiller, automaton } = this;
    const isFirst = index === 0;
    const isWide = index >= WIDE.firstBatch && index % WIDE.every === 0;
    const width = isWide ? WIDE.factor * this.width : this.width;
    const gap = isFirst || isWide ? wholeBag(table) : this.firstGap(elite, random);
    const strength = gap.segments.length === 0 && !isWide ? FIRST_ROW.freshNoise : FIRST_ROW.noise;
    const noise = isFirst ? 0 : (strength * table.unit * (25 + random.below(76))) / 100;
    refiller.setNoise(noise, random);
    const filled = refiller.refill(gap, width) ?? refiller.refill(wholeBag(table), width);
    refiller.setNoise(0, random);
    let row = this.completed([...rowOfWalk(table, filled?.walk ?? [])]);
    if (isFirst && elite.length > 0) {
      const stored = this.completed(encodeRow(elite[0], table.set));
      if (automaton.score(stored) >= automaton.score(row)) row = stored;
    }
    tracker.count(refiller.takeSteps(), row, automaton.score(row));
    return row;
  }

  private firstGap(elite: string[], random: Random): Gap {
    const { table } = this;
    const choice = random.below(4);
    if (elite.length === 0 || choice === 0) return wholeBag(table);
    // The lower of two draws favors the better rows.
    const draw = (): Walk => {
      const row = elite[Math.min(random.below(elite.length), random.below(elite.length))];
      return walkOfRow(table, this.completed(encodeRow(row, table.set)));
    };
    const size = this.gapSize(FIRST_ROW, random);
    return choice === 1
      ? cutGap(table, draw(), size, random)
      : crossGap(table, [draw(), draw()], size / 2, random);
  }

  /**
   * Simulated annealing in which one move cuts a gap and refills it. Returns the best changed row.
   */
  private refillGaps(row: Uint8Array, random: Random, tracker: BatchTracker): Uint8Array {
    const { table, refiller, automaton } = this;
    let walk = walkOfRow(table, row);
    let best = { row, score: -1 };
    for (const end = tracker.steps + REFILLING.steps; tracker.steps < end && tracker.running(); ) {
      const least = refiller.score(walk) - random.allowance(REFILLING.temperature * table.unit);
      const gap = cutGap(table, walk, this.gapSize(REFILLING, random), random);
      const filled = refiller.refill(gap, REFILLING.width, refiller.lossAllowed(walk, least));
      if (filled !== null && filled.score >= least) {
        walk = filled.walk;
        const changed = rowOfWalk(table, walk);
        const score = automaton.score(changed);
        if (score > best.score) best = { row: changed, score };
      }
      tracker.count(refiller.takeSteps(), best.row, best.score);
    }
    return best.row;
  }

  private gapSize(range: { fewestTiles: number; mostTiles: number }, random: Random): number {
    const size = range.fewestTiles + random.below(range.mostTiles - range.fewestTiles + 1);
    return Math.min(size, tileTotal(this.table.set));
  }

  private completed(tiles: number[]): Uint8Array {
    return Uint8Array.from(withUnusedTiles(tiles, this.table.set));
  }
}
