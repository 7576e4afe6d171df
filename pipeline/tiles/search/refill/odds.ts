// Prices for one gap. Imagine a random walk that favors moves with little loss. Each kind of tile
// gets a weight, tuned until the walk lays the kinds in the proportions that the gap has them. A
// tile that is hard to place ends up with a large weight, so the beam deals with it early and is
// not left holding it. A move's cost is then minus the logarithm of its chance in that walk.
import { ROOT } from "../../graph/graph.ts";
import type { Moves } from "./moves.ts";

/** The weights start to change once the joints' values have had this many rounds to settle. */
const SETTLING_ROUNDS = 2;
/** How much of each round's correction is applied. All of it would overshoot. */
const WEIGHT_RATE = 0.5;
const JOINT_RATE = 0.7;
const LARGEST_CORRECTION = 20;
/** Moves that the walk is expected to make less often than this are dropped. */
const RARE = 0.001;
/** Keeps every chance above zero. */
const TINY = 1e-30;

export class Odds {
  /** By kind. */
  readonly weights: Float64Array;
  /** In points, by move and by joint. */
  readonly moveCost: Float64Array;
  readonly dropCost: Float64Array;
  private readonly merit: Float64Array;
  private readonly dropMerit: Float64Array;
  /** By joint: the total weight of the walks that lead to it, and of those that leave it. */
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
    const byJoint = (): Float64Array => new Float64Array(moves.shorter.length);
    [this.moveCost, this.merit, this.moveUse] = [byMove(), byMove(), byMove()];
    [this.dropCost, this.dropMerit] = [byJoint(), byJoint()];
    [this.arriving, this.nextArriving] = [byJoint(), byJoint()];
    [this.leaving, this.nextLeaving] = [byJoint(), byJoint()];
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
    for (let joint = 1; joint < moves.jointCount; joint++) {
      dropMerit[joint] = Math.exp(-moves.dropLoss[joint] / temperature) + TINY;
    }
    this.arriving.fill(1, 0, moves.jointCount);
    this.leaving.fill(1, 0, moves.jointCount);
    for (let round = 1; round <= rounds; round++) {
      const flow = this.walk();
      const laid = this.kindUse.reduce((sum, use) => sum + use, 0);
      const growth = this.updateJoints(flow, round === 1 ? 1 : JOINT_RATE);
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
    const { count, jointCount, from, to, firstKind, kinds } = this.moves;
    const { arriving, leaving, nextArriving, nextLeaving, moveUse, kindUse } = this;
    nextArriving.fill(0, 0, jointCount);
    nextLeaving.fill(0, 0, jointCount);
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
  private updateJoints(flow: number, rate: number): number {
    const { jointCount, shorter } = this.moves;
    const { arriving, leaving, nextArriving, nextLeaving, dropMerit } = this;
    let flowBefore = arriving[ROOT] * leaving[ROOT];
    for (let joint = 1; joint < jointCount; joint++) {
      flowBefore += arriving[joint] * (leaving[joint] - dropMerit[joint] * leaving[shorter[joint]]);
      nextLeaving[joint] += dropMerit[joint] * nextLeaving[shorter[joint]];
    }
    for (let joint = jointCount - 1; joint > ROOT; joint--) {
      nextArriving[shorter[joint]] += dropMerit[joint] * nextArriving[joint];
    }
    const arrivingRate = rate / nextArriving[ROOT];
    const leavingRate = rate / nextLeaving[ROOT];
    for (let joint = ROOT; joint < jointCount; joint++) {
      arriving[joint] = (1 - rate) * arriving[joint] + arrivingRate * nextArriving[joint];
      leaving[joint] = (1 - rate) * leaving[joint] + leavingRate * nextLeaving[joint];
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
    const { count, jointCount, from, to, shorter } = this.moves;
    const cost = (weight: number, start: number, end: number): number =>
      -this.temperature * Math.log((weight * this.leaving[end]) / this.leaving[start]);
    for (let move = 0; move < count; move++) {
      this.moveCost[move] = cost(this.weightOf(move), from[move], to[move]);
    }
    for (let joint = 1; joint < jointCount; joint++) {
      this.dropCost[joint] = cost(this.dropMerit[joint], joint, shorter[joint]);
    }
  }
}
