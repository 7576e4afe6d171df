// Prices for one gap. Imagine a random walk that favors moves with little loss. Each kind of tile
// gets a weight, tuned until the walk lays the kinds in the proportions that the gap has them. A
// tile that is hard to place ends up with a large weight, so the beam deals with it early and is
// not left holding it. A move's cost is then minus the logarithm of its chance in that walk.
import { ROOT } from "../../graph/graph.ts";
import type { Moves } from "./moves.ts";

/** The weights start to change once the overlaps' values have had this many rounds to settle. */
const SETTLING_ROUNDS = 2;
/** How much of each round's correction is applied. All of it would overshoot. */
const WEIGHT_RATE = 0.5;
const OVERLAP_RATE = 0.7;
const LARGEST_CORRECTION = 20;
/** Moves that the walk is expected to make less often than this are dropped. */
const RARE = 0.001;
/** Keeps every chance above zero. */
const TINY = 1e-30;

export class Odds {
  /** By kind. */
  readonly weights: Float64Array;
  /** In points, by move and by overlap. */
  readonly moveCost: Float64Array;
  readonly dropCost: Float64Array;
  private readonly merit: Float64Array;
  private readonly dropMerit: Float64Array;
  /** By overlap: the total weight of the walks that lead to it, and of those that leave it. */
  private readonly arriving: Float64Array;
  private readonly leaving: Float64Array;
  private readonly nextArriving: Float64Array;
  private readonly nextLeaving: Float64Array;
  private readonly moveUse: Float64Array;
  private readonly kindUse: Float64Array;
  private readonly marks: Uint8Array;

  constructor(
    private readonly moves: Moves,
    private readonly temperature: number,
  ) {
    const byMove = (): Float64Array => new Float64Array(moves.piece.length);
    const byOverlap = (): Float64Array => new Float64Array(moves.shorter.length);
    [this.moveCost, this.merit, this.moveUse] = [byMove(), byMove(), byMove()];
    [this.dropCost, this.dropMerit] = [byOverlap(), byOverlap()];
    [this.arriving, this.nextArriving] = [byOverlap(), byOverlap()];
    [this.leaving, this.nextLeaving] = [byOverlap(), byOverlap()];
    this.weights = new Float64Array(moves.supply.length);
    this.kindUse = new Float64Array(moves.supply.length);
    this.marks = new Uint8Array(moves.piece.length);
  }

  /** Tunes the weights from their present values, drops the rare moves and sets the costs. */
  balance(rounds: number, noise: (piece: number) => number): void {
    const { moves, merit, dropMerit, temperature } = this;
    for (let move = 0; move < moves.count; move++) {
      merit[move] = Math.exp((noise(moves.piece[move]) - moves.loss[move]) / temperature) + TINY;
    }
    for (let overlap = 1; overlap < moves.overlapCount; overlap++) {
      dropMerit[overlap] = Math.exp(-moves.dropLoss[overlap] / temperature) + TINY;
    }
    this.arriving.fill(1, 0, moves.overlapCount);
    this.leaving.fill(1, 0, moves.overlapCount);
    for (let round = 1; round <= rounds; round++) {
      const flow = this.walk();
      const laid = this.kindUse.reduce((sum, use) => sum + use, 0);
      const growth = this.updateOverlaps(flow, round === 1 ? 1 : OVERLAP_RATE);
      if (round <= SETTLING_ROUNDS) continue;
      if (round < rounds) this.updateWeights(laid, Math.exp((-Math.log(growth) * flow) / laid));
      // Early on the weights are rough, so only the very rare moves can go.
      if (round % 3 === 0) this.dropRareMoves((RARE * (round / rounds) ** 3 * laid) / moves.total);
    }
    this.setCosts();
  }

  private weightOf(move: number): number {
    const { firstKind, kinds } = this.moves;
    let weight = this.merit[move];
    for (let at = firstKind[move]; at < firstKind[move + 1]; at++)
      weight *= this.weights[kinds[at]];
    return weight;
  }

  /** Makes every move once, noting how much each move and kind is used. Gives the moves' total. */
  private walk(): number {
    const { count, overlapCount, from, to, firstKind, kinds } = this.moves;
    const { arriving, leaving, nextArriving, nextLeaving, moveUse, kindUse } = this;
    nextArriving.fill(0, 0, overlapCount);
    nextLeaving.fill(0, 0, overlapCount);
    kindUse.fill(0);
    let flow = 0;
    for (let move = 0; move < count; move++) {
      const weight = this.weightOf(move);
      const onward = weight * leaving[to[move]];
      const use = arriving[from[move]] * onward;
      nextLeaving[from[move]] += onward;
      nextArriving[to[move]] += arriving[from[move]] * weight;
      moveUse[move] = use;
      flow += use;
      for (let at = firstKind[move]; at < firstKind[move + 1]; at++) kindUse[kinds[at]] += use;
    }
    return flow;
  }

  /** One step of the power method. Gives the factor by which a move multiplies the total weight. */
  private updateOverlaps(flow: number, rate: number): number {
    const { overlapCount, shorter } = this.moves;
    const { arriving, leaving, nextArriving, nextLeaving, dropMerit } = this;
    let flowBefore = arriving[ROOT] * leaving[ROOT];
    for (let overlap = 1; overlap < overlapCount; overlap++) {
      flowBefore +=
        arriving[overlap] * (leaving[overlap] - dropMerit[overlap] * leaving[shorter[overlap]]);
      nextLeaving[overlap] += dropMerit[overlap] * nextLeaving[shorter[overlap]];
    }
    for (let overlap = overlapCount - 1; overlap > ROOT; overlap--) {
      nextArriving[shorter[overlap]] += dropMerit[overlap] * nextArriving[overlap];
    }
    const arrivingRate = rate / nextArriving[ROOT];
    const leavingRate = rate / nextLeaving[ROOT];
    for (let overlap = ROOT; overlap < overlapCount; overlap++) {
      arriving[overlap] = (1 - rate) * arriving[overlap] + arrivingRate * nextArriving[overlap];
      leaving[overlap] = (1 - rate) * leaving[overlap] + leavingRate * nextLeaving[overlap];
    }
    return flow / flowBefore;
  }

  private updateWeights(laid: number, commonFactor: number): void {
    const { supply, total } = this.moves;
    for (let kind = 0; kind < supply.length; kind++) {
      if (supply[kind] === 0) continue;
      const correction = Math.min(
        LARGEST_CORRECTION,
        (supply[kind] * laid) / (total * this.kindUse[kind]),
      );
      this.weights[kind] *= commonFactor * Math.exp(WEIGHT_RATE * Math.log(correction));
    }
  }

  /** Parts and lone tiles stay however rare, so that the row can be finished. */
  private dropRareMoves(leastUse: number): void {
    const { count, piece, from, firstKind } = this.moves;
    for (let move = 0; move < count; move++) {
      const isLone = from[move] === ROOT && firstKind[move + 1] - firstKind[move] === 1;
      this.marks[move] = this.moveUse[move] > leastUse || isLone || piece[move] < 0 ? 1 : 0;
    }
    this.moves.keep(this.marks, this.merit);
  }

  private setCosts(): void {
    const { count, overlapCount, from, to, shorter } = this.moves;
    const cost = (weight: number, start: number, end: number): number =>
      -this.temperature * Math.log((weight * this.leaving[end]) / this.leaving[start]);
    for (let move = 0; move < count; move++) {
      this.moveCost[move] = cost(this.weightOf(move), from[move], to[move]);
    }
    for (let overlap = 1; overlap < overlapCount; overlap++) {
      this.dropCost[overlap] = cost(this.dropMerit[overlap], overlap, shorter[overlap]);
    }
  }
}
