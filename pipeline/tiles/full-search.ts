// The default method. A lap gets a first row from the beam: from an empty row, from an elite row
// with half of it cut away, or from the parts of two. Then it takes turns at two kinds of local
// search. Annealing settles the order and the short words; refilling gaps trades the long ones.
import { anneal } from "./anneal/annealer.ts";
import { SeamMover } from "./anneal/seam-mover.ts";
import { Automaton } from "./automaton.ts";
import { type Kit, prepareKit } from "./kit.ts";
import { Meter, type Watcher } from "./meter.ts";
import type { Lap, Method } from "./method.ts";
import type { PieceBook, Walk } from "./piece-book.ts";
import { Random } from "./random.ts";
import { crossGap, cutGap, type Gap, wholeBag } from "./refill/gap.ts";
import { Refiller } from "./refill/refiller.ts";
import { rowOfWalk, walkOfRow } from "./refill/walk-of-row.ts";
import { encodeRow, tileTotal, withUnusedTiles } from "./tile-set.ts";

const LAP_LENGTH = 1_250_000;
/** Temperatures and whims are in the book's unit. */
const ANNEALING = { steps: 500_000, from: 3.5, to: 2 };
const REFILLING = { steps: 250_000, temperature: 3, fewestTiles: 25, mostTiles: 45, width: 50 };
const OPENING = { fewestTiles: 35, mostTiles: 60, freshWhim: 2.2, whim: 1 };
/** Once a search has gone on for a while, some laps open with a beam this many times as wide. */
const WIDE = { firstLap: 20, every: 4, factor: 12 };

export function fullSearch({ bookSize, width }: { bookSize: number; width: number }): Method<Kit> {
  return {
    prepare: (game, prices) => prepareKit(game, prices, bookSize),
    lapLength: () => LAP_LENGTH,
    open(kit) {
      const runner = new Runner(kit, width);
      return (lap, watch) => runner.run(lap, watch);
    },
  };
}

class Runner {
  private readonly book: PieceBook;
  private readonly automaton: Automaton;
  private readonly mover: SeamMover;
  private readonly refiller: Refiller;

  constructor(
    { trie, book }: Kit,
    private readonly width: number,
  ) {
    this.book = book;
    this.automaton = new Automaton(trie, book.set);
    this.mover = new SeamMover(this.automaton, book.unit);
    this.refiller = new Refiller(book);
  }

  run(lap: Lap, watch: Watcher): Meter {
    const { automaton, mover, book } = this;
    const random = new Random(lap.seed, lap.index);
    const meter = new Meter(book.set, lap, watch);
    const cooling = {
      ...ANNEALING,
      from: ANNEALING.from * book.unit,
      to: ANNEALING.to * book.unit,
    };
    let row = this.firstRow(lap, random, meter);
    while (meter.running()) {
      row = anneal(row, { automaton, mover }, cooling, random, meter);
      row = this.refillGaps(row, random, meter);
    }
    return meter;
  }

  /** The first lap adds no whims, and takes the best stored row if that beats the beam's. */
  private firstRow({ index, elite }: Lap, random: Random, meter: Meter): Uint8Array {
    const { book, refiller, automaton } = this;
    const isFirst = index === 0;
    const isWide = index >= WIDE.firstLap && index % WIDE.every === 0;
    const width = isWide ? WIDE.factor * this.width : this.width;
    const gap = isFirst || isWide ? wholeBag(book) : this.openingGap(elite, random);
    const strength = gap.parts.length === 0 && !isWide ? OPENING.freshWhim : OPENING.whim;
    const whim = isFirst ? 0 : (strength * book.unit * (25 + random.below(76))) / 100;
    refiller.setWhims(whim, random);
    const filled = refiller.refill(gap, width) ?? refiller.refill(wholeBag(book), width);
    refiller.setWhims(0, random);
    let row = this.completed([...rowOfWalk(book, filled?.walk ?? [])]);
    if (isFirst && elite.length > 0) {
      const stored = this.completed(encodeRow(elite[0], book.set));
      if (automaton.score(stored) >= automaton.score(row)) row = stored;
    }
    meter.count(refiller.takeSteps(), row, automaton.score(row));
    return row;
  }

  private openingGap(elite: string[], random: Random): Gap {
    const { book } = this;
    const choice = random.below(4);
    if (elite.length === 0 || choice === 0) return wholeBag(book);
    // The lower of two draws favors the better rows.
    const draw = (): Walk => {
      const row = elite[Math.min(random.below(elite.length), random.below(elite.length))];
      return walkOfRow(book, this.completed(encodeRow(row, book.set)));
    };
    const size = this.gapSize(OPENING, random);
    return choice === 1
      ? cutGap(book, draw(), size, random)
      : crossGap(book, [draw(), draw()], size / 2, random);
  }

  /** Annealing again, where one move cuts a gap and refills it. Gives the best changed row. */
  private refillGaps(row: Uint8Array, random: Random, meter: Meter): Uint8Array {
    const { book, refiller, automaton } = this;
    let walk = walkOfRow(book, row);
    let best = { row, score: -1 };
    for (const end = meter.steps + REFILLING.steps; meter.steps < end && meter.running(); ) {
      const least = refiller.score(walk) - random.allowance(REFILLING.temperature * book.unit);
      const gap = cutGap(book, walk, this.gapSize(REFILLING, random), random);
      const filled = refiller.refill(gap, REFILLING.width, refiller.lossAllowed(walk, least));
      if (filled !== null && filled.score >= least) {
        walk = filled.walk;
        const changed = rowOfWalk(book, walk);
        const score = automaton.score(changed);
        if (score > best.score) best = { row: changed, score };
      }
      meter.count(refiller.takeSteps(), best.row, best.score);
    }
    return best.row;
  }

  private gapSize(range: { fewestTiles: number; mostTiles: number }, random: Random): number {
    const size = range.fewestTiles + random.below(range.mostTiles - range.fewestTiles + 1);
    return Math.min(size, tileTotal(this.book.set));
  }

  private completed(tiles: number[]): Uint8Array {
    return Uint8Array.from(withUnusedTiles(tiles, this.book.set));
  }
}
