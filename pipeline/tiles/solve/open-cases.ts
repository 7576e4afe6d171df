// What a certificate leaves to do, if its prices hold. Nothing here checks that they do.
import type { TileGame } from "../../rules/tile-game.ts";
import { type Case, type Certificate, subtreeEnds } from "../check/certificate.ts";
import { totalOf } from "../check/check.ts";
import { SCALE } from "../prices/prices.ts";

/** What takes the place of the open case at an index. */
export type Subtree = { at: number; cases: Case[] };

type Proof = Pick<Certificate, "blanksFollowed" | "prices" | "cases">;

/** In multiples of the best row's score plus `slack`. Real totals are a few percent above it. */
const ABSURD = { total: 2, price: 20, slack: 100 };

/** The cases that may still hold a row above `score`, each with the least total on the way to it. */
export function openCases(
  game: TileGame,
  proof: Proof,
  score: number,
): { at: number; ceiling: number }[] {
  const above = [totalIn(game, proof, proof)];
  return proof.cases.flatMap((one, at) => {
    const ceiling = Math.min(above.pop() as number, totalIn(game, proof, one));
    if (one.split !== undefined) above.push(ceiling, ceiling);
    return one.split !== undefined || one.listed || ceiling < score + 1 ? [] : { at, ceiling };
  });
}

/** By index, whether a case is one of those wanted or lies above one. */
export function withAncestors(cases: Case[], wanted: number[]): boolean[] {
  const ends = subtreeEnds(cases) ?? [];
  const marks: boolean[] = Array(cases.length).fill(false);
  for (const at of wanted) marks[at] = true;
  for (let at = ends.length - 1; at >= 0; at--)
    if (cases[at].split !== undefined) marks[at] ||= marks[at + 1] || marks[ends[at + 1]];
  return marks;
}

/** Such prices may well hold, but they narrow nothing, and the solver's programs break on them. */
export function hasAbsurdPrices(game: TileGame, proof: Proof, score: number): boolean {
  const unit = score + ABSURD.slack;
  return [{ prices: proof.prices }, ...proof.cases].some((one: Case) => {
    if (!one.prices) return false;
    const { tiles, words } = one.prices;
    const bonuses = (one.cuts ?? []).map(({ bonus }) => bonus);
    const amounts = [...Object.values(tiles), ...Object.values(words), ...bonuses];
    return (
      totalIn(game, proof, one) > ABSURD.total * unit ||
      amounts.some((amount) => Math.abs(amount) > ABSURD.price * unit * SCALE)
    );
  });
}

function totalIn(game: TileGame, { blanksFollowed }: Proof, { prices, cuts = [] }: Case): number {
  return prices ? totalOf(game, blanksFollowed, prices, cuts) / SCALE : Infinity;
}
