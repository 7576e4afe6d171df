// Works out which cases of a certificate still need work. It assumes that the prices are valid, and
// does not check them.
import type { TileGame } from "../../rules/tile-game.ts";
import { type Case, type Certificate, subtreeEnds } from "../check/certificate.ts";
import { totalOf } from "../check/check.ts";
import { SCALE } from "../prices/prices.ts";

/** The cases that replace the open case at index `at`. */
export type Subtree = { at: number; cases: Case[] };

type Proof = Pick<Certificate, "blanksFollowed" | "prices" | "cases">;

/**
 * The limits on a total and on one price, in multiples of the best row's score plus `slack`. Real
 * totals are only a few percent above that score.
 */
const HUGE = { total: 2, price: 20, slack: 100 };

/**
 * The leaves of the tree that may still hold a row above `score`. The ceiling of a case is the
 * lowest total on the path from the first prices down to it. None of its rows scores more.
 */
export function openCases(
  game: TileGame,
  proof: Proof,
  score: number,
): { at: number; ceiling: number }[] {
  // A stack with the parent's ceiling for each case that is still to come.
  const above = [totalIn(game, proof, proof)];
  return proof.cases.flatMap((one, at) => {
    const ceiling = Math.min(above.pop() as number, totalIn(game, proof, one));
    if (one.split !== undefined) above.push(ceiling, ceiling);
    return one.split !== undefined || one.listed || ceiling < score + 1 ? [] : { at, ceiling };
  });
}

/** For each case, whether it is one of those wanted or an ancestor of one. */
export function withAncestors(cases: Case[], wanted: number[]): boolean[] {
  const ends = subtreeEnds(cases) ?? [];
  const marks: boolean[] = Array(cases.length).fill(false);
  for (const at of wanted) marks[at] = true;
  for (let at = ends.length - 1; at >= 0; at--)
    if (cases[at].split !== undefined) marks[at] ||= marks[at + 1] || marks[ends[at + 1]];
  return marks;
}

/**
 * Finds prices that are far too large, as a damaged file may have. They may be valid, but they
 * prune nothing, and the linear programs fail on them.
 */
export function hasHugePrices(game: TileGame, proof: Proof, score: number): boolean {
  const unit = score + HUGE.slack;
  return [{ prices: proof.prices }, ...proof.cases].some((one: Case) => {
    if (!one.prices) return false;
    const { tiles, words } = one.prices;
    const bonuses = (one.cuts ?? []).map(({ bonus }) => bonus);
    const amounts = [...Object.values(tiles), ...Object.values(words), ...bonuses];
    return (
      totalIn(game, proof, one) > HUGE.total * unit ||
      amounts.some((amount) => Math.abs(amount) > HUGE.price * unit * SCALE)
    );
  });
}

function totalIn(game: TileGame, { blanksFollowed }: Proof, { prices, cuts = [] }: Case): number {
  return prices ? totalOf(game, blanksFollowed, prices, cuts) / SCALE : Infinity;
}
