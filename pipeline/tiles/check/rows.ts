// Lists a small case's rows, depth first, with the real bag and each word counted once. It looks
// only at rows whose every tile is in a word: taking out any other tile cannot lower a score.
import {
  COVERED,
  DEPTH,
  KIND,
  Moves,
  NEXT,
  ONWARD,
  type PricedStates,
  TARGET,
  TOO_MUCH,
  WORDS,
} from "./moves.ts";
import { pointsOf } from "./walks.ts";

export interface Listing extends PricedStates {
  /** By tile: how many the bag holds. All blanks are counted at tile 1. */
  bag: Int32Array;
  /** The score to look for. The walk of a row with that score gains `least` or more. */
  goal: number;
  mostSteps: number;
}

/** Gives the score of a row that reaches the goal, null if none does, or NaN if steps run out. */
// biome-ignore lint/complexity/noExcessiveCognitiveComplexity: most of a check is spent in this loop, and calls would slow it
export function findRow(listing: Listing): number | null {
  if (-listing.least >= TOO_MUCH) return Number.NaN;
  const moves = new Moves(listing);
  const { packed } = moves;
  const left = listing.bag.map((count, tile) => (tile & 1 && tile > 1 ? 0 : count));
  const room = left.reduce((sum, count) => sum + count, 1);
  const shortest = fewestTiles(listing, left);
  const row = new Int32Array(room);
  // Five numbers for each place in the row that has another move to try.
  const forks = new Int32Array(5 * room);
  // The row's words, each with what it first earned. A word is there if `placeOf` points to it.
  const seen = new Int32Array(room * room);
  const placeOf = new Int32Array(listing.table.words.length);
  const best = new Int32Array(placeOf.length);
  let stepsLeft = listing.mostSteps | 0;
  /** How much more the row may lose. */
  let spare = -listing.least | 0;
  /** How far back the first tile lies that is in no word yet. */
  let loose = 0;
  let length = 0;
  let seenEnd = 0;
  let fork = 0;
  for (let at = moves.from(0); ; ) {
    if (packed[at] > spare) {
      // No tile lowers a score, so only a row that goes no further needs scoring.
      const score =
        length < shortest ? -1 : scoreOf(listing, packed, row.subarray(0, length), best);
      if (score >= listing.goal) return score;
      if (fork === 0) return null;
      for (const kept = forks[--fork]; length > kept; ) left[packed[row[--length] + KIND]]++;
      seenEnd = forks[--fork];
      loose = forks[--fork];
      spare = forks[--fork];
      at = forks[--fork];
    }
    const move = at;
    at = packed[move + NEXT];
    if (left[packed[move + KIND]] === 0 || packed[move + DEPTH] <= loose) continue;
    if (--stepsLeft < 0) return Number.NaN;
    if (packed[at] <= spare) {
      forks[fork++] = at;
      forks[fork++] = spare;
      forks[fork++] = loose;
      forks[fork++] = seenEnd;
      forks[fork++] = length;
    }
    row[length++] = move;
    left[packed[move + KIND]]--;
    spare -= packed[move];
    loose = packed[move + COVERED] > loose ? 0 : loose + 1;
    for (let pair = move + WORDS; pair < at; pair += 2) {
      const word = packed[pair];
      const place = placeOf[word];
      if (place < seenEnd && seen[place] === word) {
        spare -= Math.min(seen[place + 1], packed[pair + 1]);
        continue;
      }
      placeOf[word] = seenEnd;
      seen[seenEnd++] = word;
      seen[seenEnd++] = packed[pair + 1];
    }
    at = packed[move + ONWARD] ||= moves.from(packed[move + TARGET]);
  }
}

/** A row forfeits the price of each tile that it leaves out, so it can leave out only a few. */
function fewestTiles({ table, least }: Listing, counts: Int32Array): number {
  const prices = [...counts].flatMap((count, tile) => Array(count).fill(table.tiles[tile]));
  prices.sort((a, b) => b - a);
  for (let spare = -least; prices[prices.length - 1] <= spare; ) spare -= prices.pop();
  return prices.length;
}

/** `best` is by word, and holds only zeros before and after. */
function scoreOf(listing: Listing, packed: number[], row: Int32Array, best: Int32Array): number {
  const { states, table } = listing;
  const words: number[] = [];
  for (const move of row) {
    for (let end = packed[move + TARGET]; end > 0; end = states.link[end]) {
      const word = states.word[end];
      if (word < 0) continue;
      words.push(word);
      best[word] = Math.max(best[word], pointsOf(states, table, end));
    }
  }
  let score = 0;
  for (const word of words) {
    score += best[word];
    best[word] = 0;
  }
  return score;
}
