// What a proof's graph is made of: how many blanks it follows, and which words besides the list's.
import { InputError } from "../../rules/input-error.ts";
import { MIN_ROW_WORD_LENGTH } from "../../rules/row.ts";
import { type TileGame, wordAtOrAfter } from "../../rules/tile-game.ts";
import { formatNumber } from "../../rules/wording.ts";
import type { Case, Certificate } from "../check/certificate.ts";
import { MOST_STATES } from "../check/states.ts";
import { countStates } from "../graph/blank-states.ts";
import { tileSetOf } from "../graph/tile-set.ts";
import { buildTrie } from "../graph/trie.ts";

export type Scope = Pick<Certificate, "blanksFollowed" | "lostWords">;

/** What the checker can hold in under 2 GB. */
const MOST_BEGINNINGS = 6_000_000;

/** Follows as many blanks as fit, and keeps each word that an earlier proof's cases split on. */
export function scopeOf(game: TileGame, oldCases: readonly Case[] = []): Scope {
  const set = tileSetOf(game);
  const isLost = (word: string): boolean =>
    word.length >= MIN_ROW_WORD_LENGTH &&
    wordAtOrAfter(game.words, word) !== word &&
    [...word].every((letter) => set.letters.includes(letter));
  const lostWords = [...new Set(oldCases.flatMap(({ split }) => split ?? []))]
    .filter(isLost)
    .sort();
  const trie = buildTrie(withLostWords(game, lostWords), set);
  if (trie.size > MOST_BEGINNINGS) {
    throw new InputError(
      `This list's words have ${formatNumber(trie.size)} different beginnings, and a bound can be ` +
        `proved for at most ${formatNumber(MOST_BEGINNINGS)}. Use a shorter list.`,
    );
  }
  let blanksFollowed = 0;
  while (blanksFollowed < game.bag.blanks && countStates(trie, blanksFollowed + 1) <= MOST_STATES) {
    blanksFollowed++;
  }
  return { blanksFollowed, lostWords };
}

export function withLostWords({ words }: TileGame, lostWords: string[]): readonly string[] {
  return lostWords.length > 0 ? [...words, ...lostWords].sort() : words;
}
