// Lists the rows of one case, depth first, with the real bag and with each word counted once.
// "Listing the rows of a case" in docs/internals/certificate.md gives the rules.
//
// Each tile that is laid loses something against the best walk, and a word that appears again loses
// what it earned. A branch ends when it has lost more than the slack, because none of its rows can
// then reach the goal.
//
// This is one loop with a stack of its own. As a recursive function on objects, it makes a whole
// check take about a tenth longer.
import {
  KIND,
  ListingMoves,
  MOVE_LOSS,
  NEXT,
  ONWARD,
  type PricedStates,
  STATE_LENGTH,
  TARGET,
  TOO_MUCH,
  WORD_LENGTH,
  WORDS,
} from "./moves.ts";
import { pointsOf } from "./walks.ts";

interface CaseToList extends PricedStates {
  /** How many of each tile the bag holds. All blanks are counted at index 1. */
  bag: Int32Array;
  goal: number;
  mostSteps: number;
}

/** Returns the score of a row that reaches the goal, null if none does, or NaN if steps run out. */
// biome-ignore lint/complexity/noExcessiveCognitiveComplexity: most of a check is spent in this loop, and calls would slow it
export function findRow(listing: CaseToList): number | null {
  if (-listing.least >= TOO_MUCH) return Number.NaN;
  const moves = new ListingMoves(listing);
  const { packed } = moves;
  const left = listing.bag.map((count, tile) => (tile & 1 && tile > 1 ? 0 : count));
  const capacity = left.reduce((sum, count) => sum + count, 1);
  const shortest = fewestTiles(listing, left);
  let stepsLeft = listing.mostSteps | 0;

  // The moves of the current row.
  const row = new Int32Array(capacity);
  let length = 0;
  // How much more the row may lose.
  let slack = -listing.least | 0;
  // How many tiles back the first tile lies that is in no word yet, or 0 if there is none.
  let uncovered = 0;
  // Pairs of a word in the row and what it first earned, up to `seenEnd`. `placeOf` is never
  // cleared, so a word is in the row only if its place is in use and holds that same word.
  const seen = new Int32Array(capacity * capacity);
  const placeOf = new Int32Array(listing.table.words.length);
  let seenEnd = 0;
  // For each place in the row that has another move to try: that move, and the four numbers above.
  const stack = new Int32Array(5 * capacity);
  let stackEnd = 0;
  const best = new Int32Array(placeOf.length);

  for (let at = moves.from(0); ; ) {
    if (packed[at + MOVE_LOSS] > slack) {
      // No move is left here. No tile lowers a score, so only such a row needs to be scored.
      const score =
        length < shortest ? -1 : scoreOf(listing, packed, row.subarray(0, length), best);
      if (score >= listing.goal) return score;
      if (stackEnd === 0) return null;
      // Go back to the last place that has another move, and return the later tiles to the bag.
      const kept = stack[--stackEnd];
      while (length > kept) left[packed[row[--length] + KIND]]++;
      seenEnd = stack[--stackEnd];
      uncovered = stack[--stackEnd];
      slack = stack[--stackEnd];
      at = stack[--stackEnd];
    }
    const move = at;
    at = packed[move + NEXT];
    // Skip a move whose tile has run out, or after which some tile can never be in a word.
    if (left[packed[move + KIND]] === 0 || packed[move + STATE_LENGTH] <= uncovered) continue;
    if (--stepsLeft < 0) return Number.NaN;
    if (packed[at + MOVE_LOSS] <= slack) {
      stack[stackEnd++] = at;
      stack[stackEnd++] = slack;
      stack[stackEnd++] = uncovered;
      stack[stackEnd++] = seenEnd;
      stack[stackEnd++] = length;
    }
    row[length++] = move;
    left[packed[move + KIND]]--;
    slack -= packed[move + MOVE_LOSS];
    uncovered = packed[move + WORD_LENGTH] > uncovered ? 0 : uncovered + 1;
    for (let pair = move + WORDS; pair < at; pair += 2) {
      const word = packed[pair];
      const place = placeOf[word];
      if (place < seenEnd && seen[place] === word) {
        slack -= Math.min(seen[place + 1], packed[pair + 1]);
        continue;
      }
      placeOf[word] = seenEnd;
      seen[seenEnd++] = word;
      seen[seenEnd++] = packed[pair + 1];
    }
    at = packed[move + ONWARD] ||= moves.from(packed[move + TARGET]);
  }
}

/**
 * A row loses the price of each tile that it leaves in the bag. So a row that reaches the goal can
 * leave only as many as the slack pays for, and a shorter row need not be scored.
 */
function fewestTiles({ table, least }: CaseToList, counts: Int32Array): number {
  const prices = [...counts].flatMap((count, tile) => Array(count).fill(table.tiles[tile]));
  prices.sort((a, b) => b - a);
  let slack = -least;
  while (prices[prices.length - 1] <= slack) slack -= prices.pop();
  return prices.length;
}

/** The true score of a row. `best` is working space with a zero for each word, and is left so. */
function scoreOf(listing: CaseToList, packed: number[], row: Int32Array, best: Int32Array): number {
  const { states, table } = listing;
  const words: number[] = [];
  for (const move of row) {
    for (let suffix = packed[move + TARGET]; suffix > 0; suffix = states.link[suffix]) {
      const word = states.word[suffix];
      if (word < 0) continue;
      words.push(word);
      best[word] = Math.max(best[word], pointsOf(states, table, suffix));
    }
  }
  let score = 0;
  for (const word of words) {
    score += best[word];
    best[word] = 0;
  }
  return score;
}
