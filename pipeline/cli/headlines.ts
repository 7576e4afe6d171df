import type { PoolScores, Results } from "../artifacts/schemas.ts";
import { capitals } from "../rules/letters.ts";
import { verdictOf } from "../rules/optimal.ts";
import { byPlace, puzzlesOf } from "../rules/places.ts";
import { counted, nameSome } from "../rules/wording.ts";

const CHAINS_NAMED = 8;

export function describeHeadlines(
  { list, options: { alphabet }, bee, tiles, chains }: Results,
  omit: string[] = [],
): string {
  const lines = {
    bee: `  Bee     ${beeHeadline(bee.pools, alphabet)}`,
    tiles: `  Tiles   ${counted(tiles.record.score, "point")}, ${verdictOf(tiles)}\n          ${tiles.record.row}`,
    chains: `  Chains  ${chainsHeadline(chains, alphabet)}`,
  };
  const kept = Object.entries(lines).flatMap(([name, line]) => (omit.includes(name) ? [] : line));
  return [`On ${list.name} (${counted(list.size, "word")}):`, ...kept].join("\n");
}

function beeHeadline(pools: PoolScores[], alphabet: string): string {
  if (pools.length === 0) return "no standard puzzle, as no pool has a pangram";
  const { score, letters, center } = pools
    .flatMap(puzzlesOf)
    .reduce((best, next) => (byPlace(next, best) < 0 ? next : best));
  return `${counted(score, "point")}: ${capitals(letters, alphabet)} center ${capitals(center, alphabet)}`;
}

function chainsHeadline({ length, chains }: Results["chains"], alphabet: string): string {
  if (length === 0) return "none, as the list has no two-letter word";
  const words = chains.map(({ word }) => capitals(word, alphabet));
  return `${length} letters: ${nameSome(words, CHAINS_NAMED)}`;
}
