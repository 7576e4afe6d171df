import { type RowWord, rowLetters, type ScoredRow } from "../../../pipeline/rules/row.ts";
import { SITE } from "../../setup.ts";

/** Returns the masked words that a row spells. */
export function maskedIn(row: string, masked: Iterable<string>): string[] {
  const letters = rowLetters(row, SITE.alphabet);
  return [...masked].filter((word) => letters.includes(word));
}

/**
 * The positions of the tiles that spell a masked word, whether or not it scores. A masked word
 * inside a longer, harmless word stays visible, as SPIC does in SPICE.
 */
export function maskedPositions(
  { row, words }: Pick<ScoredRow, "row" | "words">,
  masked: readonly string[],
): Set<number> {
  const isMasked = (word: string): boolean => masked.includes(word);
  const letters = rowLetters(row, SITE.alphabet);
  const appearances = [...words.map(({ word }) => word), ...masked].flatMap((word) =>
    [...letters].flatMap((_, start) => (letters.startsWith(word, start) ? [{ word, start }] : [])),
  );
  const harmless = appearances.filter(({ word }) => !isMasked(word));
  const exposed = appearances.filter(
    (inner) => isMasked(inner.word) && !harmless.some((outer) => holds(outer, inner)),
  );
  return new Set(exposed.flatMap(({ word, start }) => [...word].map((_, i) => start + i)));
}

type Appearance = Pick<RowWord, "word" | "start">;

function holds(outer: Appearance, inner: Appearance): boolean {
  const end = ({ word, start }: Appearance): number => start + word.length;
  return outer.start <= inner.start && end(inner) <= end(outer);
}
