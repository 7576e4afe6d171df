// Works out the costs by which the beam search ranks the moves for one gap.
//
// Imagine a random walk that favors moves with little loss. Each kind of tile gets a weight, and a
// move's chance is multiplied by the weights of its tiles. The weights are tuned until the walk
// lays the kinds in the same proportions as the gap has them. A tile that is hard to place, such as
// Q, ends up with a large weight, so the beam uses it early and is not left with it. The cost of a
// move is minus the logarithm of its chance in that walk, times the temperature.
import { ROOT } from "../../graph/graph.ts";
import type { GapMoves } from "./moves.ts";

/**
 * The weights of the tiles do not change in the first rounds, while those of the overlaps settle.
 */
const SETTLING_ROUNDS = 2;
/** The fraction of each round's correction that is applied. All of it would overshoot. */
const WEIGHT_RATE = 0.5;
const OVERLAP_RATE = 0.7;
const LARGEST_CORRECTION = 20;
/** Moves that the walk is expected to make less often than this are removed. */
const RARE = 0.001;
/** Keeps every chance above zero. */
const TINY = 1e-30;

export class MoveCosts {
  /** The weight of each kind of tile. */
  readonly weights: Float64Array;
  /** In points: the cost of each move, and of the fallback from each overlap. */
  readonly moveCost: Float64Array;
  readonly fallbackCost: Float64Array;
  /** e^(-loss / temperature) for each move, and for the fallback from each overlap. */
  private readonly merit: Float64Array;
  private readonly fallbackMerit: Float64Array;
  /**
   * For each overlap, the total weight of the walks that lead to it, and of those that leave it.
   */
  private readonly arriving: Float64Array;
  private readonly leaving: Float64Array;
  private readonly nextArriving: Float64Array;
  private readonly nextLeaving: Float64Array;
  /** How often the walk uses each move and each kind, on the same scale. */
  private readonly moveUse: Float64Array;
  private readonly kindUse: Float64Array;
  private readonly marks: Uint8Array;

  constructor(
    private readonly moves: GapMoves,
    private readonly temperature: number,
  ) {
    const byMove = (): Float64Array => new Float64Array(moves.piece.length);
    const byOverlap = (): Float64Array => new Float64Array(moves.shorter.length);
    this.moveCost = byMove();
    this.merit = byMove();
    this.moveUse = byMove();
    this.fallbackCost = byOverlap();
    this.fallbackMerit = byOverlap();
    this.arriving = byOverlap();
    this.leaving = byOverlap();
    this.nextArriving = byOverlap();
    this.nextLeaving = byOverlap();
    this.weights = new Float64Array(moves.supply.length);
    this.kindUse = new Float64Array(moves.supply.length);
    this.marks = new Uint8Array(moves.piece.length);
  }

  /** Tunes the weights from their present values, removes the rare moves and sets the costs. */
  balance(rounds: number, noise: (piece: number) => number): void {
    const { moves, merit, fallbackMerit, temperature } = this;
    for (let move = 0; move < moves.count; move++) {
      merit[move] = Math.exp((noise(moves.piece[move]) - moves.loss[move]) / temperature) + TINY;
    }
    for (let overlap = 1; overlap < moves.overlapCount; overlap++) {
      fallbackMerit[overlap] = Math.exp(-moves.fallbackLoss[overlap] / temperature) + TINY;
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
      if (round % 3 === 0)
        this.removeRareMoves((RARE * (round / rounds) ** 3 * laid) / moves.total);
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

  /**
   * Makes every move once, and notes the use of each move and kind. Returns the use of all moves.
   */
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

  /**
   * One step of the power method. Returns the factor by which one move multiplies the total weight.
   */
  private updateOverlaps(flow: number, rate: number): number {
    const { overlapCount, shorter } = this.moves;
    const { arriving, leaving, nextArriving, nextLeaving, fallbackMerit } = this;
    let flowBefore = arriving[ROOT] * leaving[ROOT];
    for (let overlap = 1; overlap < overlapCount; overlap++) {
      flowBefore +=
        arriving[overlap] * (leaving[overlap] - fallbackMerit[overlap] * leaving[shorter[overlap]]);
      nextLeaving[overlap] += fallbackMerit[overlap] * nextLeaving[shorter[overlap]];
    }
    for (let overlap = overlapCount - 1; overlap > ROOT; overlap--) {
      nextArriving[shorter[overlap]] += fallbackMerit[overlap] * nextArriving[overlap];
    }
    const arrivingRate = rate / nextArriving[ROOT];
    const leavingRate = rate / nextLeaving[ROOT];
    for (let overlap = ROOT; overlap < overlapCount; overlap++) {
      arriving[overlap] = (1 - rate) * arriving[overlap] + arrivingRate * nextArriving[overlap];
      leaving[overlap] = (1 - rate) * leaving[overlap] + leavingRate * nextLeaving[overlap];
    }
    return flow / flowBefore;
  }

  /**
   * Raises the weight of each kind that the walk lays too seldom, and lowers the others. All are
   * also multiplied by `commonFactor`, so that the total weight of the walks neither grows nor
   * shrinks.
   */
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

  /** Kept segments and single tiles stay however rare they are, so that the row can be finished. */
  private removeRareMoves(leastUse: number): void {
    const { count, piece, from, firstKind } = this.moves;
    for (let move = 0; move < count; move++) {
      const isSingleTile = from[move] === ROOT && firstKind[move + 1] - firstKind[move] === 1;
      this.marks[move] = this.moveUse[move] > leastUse || isSingleTile || piece[move] < 0 ? 1 : 0;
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
      this.fallbackCost[overlap] = cost(this.fallbackMerit[overlap], overlap, shorter[overlap]);
    }
  }
}
