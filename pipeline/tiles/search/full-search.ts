// The default method. A lap gets a first row from the beam: from an empty row, from an elite row
// with half of it cut away, or from the parts of two. Then it takes turns at two kinds of local
// search. Annealing settles the order and the short words; refilling gaps trades the long ones.

import { Random } from "../../rules/random.ts";
import { Automaton } from "../graph/automaton.ts";
import { encodeRow, tileTotal, withUnusedTiles } from "../graph/tile-set.ts";
import { anneal } from "./anneal/annealer.ts";
import { SeamMover } from "./anneal/seam-mover.ts";
import type { Lap, Method } from "./lap.ts";
import { Meter, type Watcher } from "./lap.ts";
import type { PieceTable, Walk } from "./piece-table.ts";
import { crossGap, cutGap, type Gap, wholeBag } from "./refill/gap.ts";
import { Refiller } from "./refill/refiller.ts";
import { rowOfWalk, walkOfRow } from "./refill/walk-of-row.ts";
import { prepareSearchData, type SearchData } from "./search-data.ts";

const LAP_LENGTH = 1_250_000;
/** Temperatures and noise are in multiples of the table's `unit`. */
const ANNEALING = { steps: 500_000, from: 3.5, to: 2 };
const REFILLING = { steps: 250_000, temperature: 3, fewestTiles: 25, mostTiles: 45, width: 50 };
const OPENING = { fewestTiles: 35, mostTiles: 60, freshNoise: 2.2, noise: 1 };
/** Once a search has gone on for a while, some laps open with a beam this many times as wide. */
const WIDE = { firstLap: 20, every: 4, factor: 12 };

export function fullSearch({
  pieceCount,
  width,
}: {
  pieceCount: number;
  width: number;
}): Method<SearchData> {
  return {
    prepare: (game, prices) => prepareSearchData(game, prices, pieceCount),
    lapLength: () => LAP_LENGTH,
    open(data) {
      const runner = new Runner(data, width);
      return (lap, watch) => runner.run(lap, watch);
    },
  };
}

class Runner {
  private readonly table: PieceTable;
  private readonly automaton: Automaton;
  private readonly mover: SeamMover;
  private readonly refiller: Refiller;

  constructor(
    { trie, table }: SearchData,
    private readonly width: number,
  ) {
    this.table = table;
    this.automaton = new Automaton(trie, table.set);
    this.mover = new SeamMover(this.automaton, table.unit);
    this.refiller = new Refiller(table);
  }

  run(lap: Lap, watch: Watcher): Meter {
    const { automaton, mover, table } = this;
    const random = new Random(lap.seed, lap.index);
    const meter = new Meter(table.set, lap, watch);
    const cooling = {
      ...ANNEALING,
      from: ANNEALING.from * table.unit,
      to: ANNEALING.to * table.unit,
    };
    let row = this.firstRow(lap, random, meter);
    while (meter.running()) {
      row = anneal(row, { automaton, mover }, cooling, random, meter);
      row = this.refillGaps(row, random, meter);
    }
    return meter;
  }

  /** The first lap adds no noise, and takes the best stored row if that beats the beam's. */
  private firstRow({ index, elite }: Lap, random: Random, meter: Meter): Uint8Array {
    const { table, refiller, automaton } = this;
    const isFirst = index === 0;
    const isWide = index >= WIDE.firstLap && index % WIDE.every === 0;
    const width = isWide ? WIDE.factor * this.width : this.width;
    const gap = isFirst || isWide ? wholeBag(table) : this.openingGap(elite, random);
    const strength = gap.parts.length === 0 && !isWide ? OPENING.freshNoise : OPENING.noise;
    const noise = isFirst ? 0 : (strength * table.unit * (25 + random.below(76))) / 100;
    refiller.setNoise(noise, random);
    const filled = refiller.refill(gap, width) ?? refiller.refill(wholeBag(table), width);
    refiller.setNoise(0, random);
    let row = this.completed([...rowOfWalk(table, filled?.walk ?? [])]);
    if (isFirst && elite.length > 0) {
      const stored = this.completed(encodeRow(elite[0], table.set));
      if (automaton.score(stored) >= automaton.score(row)) row = stored;
    }
    meter.count(refiller.takeSteps(), row, automaton.score(row));
    return row;
  }

  private openingGap(elite: string[], random: Random): Gap {
    const { table } = this;
    const choice = random.below(4);
    if (elite.length === 0 || choice === 0) return wholeBag(table);
    // The lower of two draws favors the better rows.
    const draw = (): Walk => {
      const row = elite[Math.min(random.below(elite.length), random.below(elite.length))];
      return walkOfRow(table, this.completed(encodeRow(row, table.set)));
    };
    const size = this.gapSize(OPENING, random);
    return choice === 1
      ? cutGap(table, draw(), size, random)
      : crossGap(table, [draw(), draw()], size / 2, random);
  }

  /** Annealing again, where one move cuts a gap and refills it. Gives the best changed row. */
  private refillGaps(row: Uint8Array, random: Random, meter: Meter): Uint8Array {
    const { table, refiller, automaton } = this;
    let walk = walkOfRow(table, row);
    let best = { row, score: -1 };
    for (const end = meter.steps + REFILLING.steps; meter.steps < end && meter.running(); ) {
      const least = refiller.score(walk) - random.allowance(REFILLING.temperature * table.unit);
      const gap = cutGap(table, walk, this.gapSize(REFILLING, random), random);
      const filled = refiller.refill(gap, REFILLING.width, refiller.lossAllowed(walk, least));
      if (filled !== null && filled.score >= least) {
        walk = filled.walk;
        const changed = rowOfWalk(table, walk);
        const score = automaton.score(changed);
        if (score > best.score) best = { row: changed, score };
      }
      meter.count(refiller.takeSteps(), best.row, best.score);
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
