import { type RowWord, rowLetters, type ScoredRow } from "../../../pipeline/rules/row.ts";
import { SITE } from "../../setup.ts";

/**
 * The places in a row whose letters are hidden, because they spell a masked word. One that lies
 * within a longer, harmless word, as SPIC lies within SPICE, reads as that word and stays.
 */
export function veiledTiles(
  { row, words }: Pick<ScoredRow, "row" | "words">,
  isMasked: (word: string) => boolean,
): Set<number> {
  const letters = rowLetters(row, SITE.alphabet);
  const appearances = words.flatMap(({ word }) =>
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
