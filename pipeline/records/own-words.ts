// A row or proof may be built on that of another list, which may be private. These functions remove
// everything that could reveal a word of that other list.
import { isDeepStrictEqual } from "node:util";
import { coversTile, rowLetters } from "../rules/row.ts";
import { hasWord, scoreIn, type TileGame, wordAtOrAfter } from "../rules/tile-game.ts";
import {
  type Case,
  type Certificate,
  type Prices,
  subtreeEnds,
} from "../tiles/check/certificate.ts";
import { decodeRow, encodeRow, playableTiles, withUnusedTiles } from "../tiles/graph/tile-set.ts";

/** Keeps the segments that score, followed by the bag's other tiles in order. No points are lost. */
export function ownRow(game: TileGame, row: string): string {
  const words = scoreIn(game, row).words.filter(({ points }) => points > 0);
  const set = playableTiles(game);
  const scoring = encodeRow(row, set).filter((_, at) => words.some((word) => coversTile(word, at)));
  const kept = decodeRow(withUnusedTiles(scoring, set), set);
  // Joining two segments can make a new word or move a word's best place, so repeat until stable.
  return kept === row ? row : ownRow(game, kept);
}

export function ownPrices(game: TileGame, { tiles, words }: Prices): Prices {
  // Copying and comparing the prices of a whole certificate takes a twentieth of `compute`'s time.
  if (Object.keys(words).every((word) => hasWord(game.words, word))) return { tiles, words };
  const own = Object.entries(words).filter(([word]) => hasWord(game.words, word));
  return { tiles, words: Object.fromEntries(own) };
}

/**
 * The result is a starting point for the solver, and may not be a valid proof. A split on a word
 * that this list lacks is replaced by the child in which that word is absent.
 */
export function ownProof<T extends Certificate>(game: TileGame, proof: T): T {
  const isState = (text: string): boolean => {
    const letters = rowLetters(text, game.alphabet);
    return letters.length < 2 || Boolean(wordAtOrAfter(game.words, letters)?.startsWith(letters));
  };
  const ends = subtreeEnds(proof.cases);
  const cases: Case[] = ends ? [] : [{}];
  for (let at = 0; ends && at < ends.length; at++) {
    const { prices, cuts, ...rest } = proof.cases[at];
    if (rest.split !== undefined && !hasWord(game.words, rest.split)) {
      // Skip the subtree in which the word is present.
      at = ends[at + 1] - 1;
      continue;
    }
    const ownCuts = cuts
      ?.filter(({ word }) => hasWord(game.words, word))
      .map((cut) => ({ ...cut, states: cut.states.filter(isState) }));
    cases.push({
      ...(prices && { prices: ownPrices(game, prices) }),
      ...(cuts && { cuts: ownCuts }),
      ...rest,
    });
  }
  return { ...proof, lostWords: [], prices: ownPrices(game, proof.prices), cases };
}

export function namesOtherWords(game: TileGame, proof: Certificate): boolean {
  return !isDeepStrictEqual(proof, ownProof(game, proof));
}
