import type { PoolScores, Results } from "../artifacts/schemas.ts";
import { capitals } from "../rules/letters.ts";
import { counted, formatNumber } from "../rules/wording.ts";

/** The most chains that a headline names. */
const CHAINS_NAMED = 8;

/** The three answers, in a few lines. */
export function describeHeadlines({
  list,
  options: { alphabet },
  bee,
  tiles,
  chains,
}: Results): string {
  const bound = tiles.bound === null ? "" : `; no row can beat ${formatNumber(tiles.bound)}`;
  return [
    `On ${list.name} (${counted(list.size, "word")}):`,
    `  Bee     ${beeHeadline(bee.pools, alphabet)}`,
    `  Tiles   ${counted(tiles.record.score, "point")}, the best known to us${bound}`,
    `          ${tiles.record.row}`,
    `  Chains  ${chainsHeadline(chains, alphabet)}`,
  ].join("\n");
}

function beeHeadline(pools: PoolScores[], alphabet: string): string {
  if (pools.length === 0) return "no standard puzzle, as no pool has a pangram";
  const best = (pool: PoolScores): number => Math.max(...pool.scores);
  const top = pools.reduce((leader, pool) => (best(pool) > best(leader) ? pool : leader));
  const center = top.letters[top.scores.indexOf(best(top))];
  return `${counted(best(top), "point")}: ${capitals(top.letters, alphabet)} center ${capitals(center, alphabet)}`;
}

function chainsHeadline({ length, chains }: Results["chains"], alphabet: string): string {
  if (length === 0) return "none, as the list has no two-letter word";
  const named = chains.slice(0, CHAINS_NAMED).map(({ word }) => capitals(word, alphabet));
  const rest = chains.length - named.length;
  return `${length} letters: ${named.join(", ")}${rest > 0 ? ` and ${formatNumber(rest)} more` : ""}`;
}
