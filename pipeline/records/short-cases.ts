// Format 2 writes a case's tile prices as an array, in the order of `tileOrder`. This code is not in
// certificate-file.ts, because the standalone checker must not import zod.
import type { Case, Prices } from "../tiles/check/certificate.ts";

type ShortCase = Omit<Case, "prices"> & { tiles?: number[]; words?: Prices["words"] };

export function longCases(tileOrder: string, cases: ShortCase[]): Case[] {
  return cases.map(({ tiles, words = {}, ...rest }) => {
    if (tiles === undefined) return rest;
    const named = Array.from(tileOrder, (tile, at) => [tile, tiles[at] ?? 0]);
    return { prices: { tiles: Object.fromEntries(named), words }, ...rest };
  });
}

export function shortCases(
  first: Prices,
  cases: Case[],
): { tileOrder: string; cases: ShortCase[] } {
  const all = [first, ...cases.flatMap(({ prices }) => prices ?? [])];
  const order = [...new Set(all.flatMap(({ tiles }) => Object.keys(tiles)))];
  return {
    tileOrder: order.join(""),
    cases: cases.map(({ prices, ...rest }) => ({
      ...(prices && { tiles: order.map((tile) => prices.tiles[tile] ?? 0), words: prices.words }),
      ...rest,
    })),
  };
}
