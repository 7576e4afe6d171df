// Rows and proofs are built on those of other lists, which may be private. These keep of them only
// what this list's own words account for.
import { isDeepStrictEqual } from "node:util";
import { rowLetters } from "../rules/row.ts";
import { scoreIn, type TileGame, wordAtOrAfter } from "../rules/tile-game.ts";
import {
  type Case,
  type Certificate,
  type Prices,
  subtreeEnds,
} from "../tiles/check/certificate.ts";
import { decodeRow, encodeRow, playableTiles, withUnusedTiles } from "../tiles/graph/tile-set.ts";

/** The stretches of a row that score, and then the bag's other tiles in order. It scores no less. */
export function ownRow(game: TileGame, row: string): string {
  const words = scoreIn(game, row).words.filter(({ points }) => points > 0);
  const set = playableTiles(game);
  const scoring = encodeRow(row, set).filter((_, at) =>
    words.some(({ word, start }) => at >= start && at < start + word.length),
  );
  const kept = decodeRow(withUnusedTiles(scoring, set), set);
  // Closing a gap can make a word, or a better appearance of one.
  return kept === row ? row : ownRow(game, kept);
}

export function ownPrices(game: TileGame, { tiles, words }: Prices): Prices {
  const own = Object.entries(words).filter(([word]) => isWord(game, word));
  return { tiles, words: Object.fromEntries(own) };
}

/** A place to start from, which need not hold. A split on another's word gives way to its absent half. */
export function ownProof<T extends Certificate>(game: TileGame, proof: T): T {
  const isState = (text: string): boolean => {
    const letters = rowLetters(text, game.alphabet);
    return letters.length < 2 || Boolean(wordAtOrAfter(game.words, letters)?.startsWith(letters));
  };
  const ends = subtreeEnds(proof.cases);
  const cases: Case[] = ends ? [] : [{}];
  for (let at = 0; ends && at < ends.length; at++) {
    const { prices, cuts, ...rest } = proof.cases[at];
    const ownCuts = cuts
      ?.filter(({ word }) => isWord(game, word))
      .map((cut) => ({ ...cut, states: cut.states.filter(isState) }));
    if (rest.split !== undefined && !isWord(game, rest.split)) at = ends[at + 1] - 1;
    else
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

function isWord({ words }: TileGame, text: string): boolean {
  return wordAtOrAfter(words, text) === text;
}
