import { InputError } from "../../rules/input-error.ts";
import type { TileGame } from "../../rules/tile-game.ts";
import { formatNumber } from "../../rules/wording.ts";
import { countStatesOfTrie } from "../graph/trie.ts";

/** Half of the states that the solver can hold. The base states with blanks take the other half. */
const MOST_PREFIXES = 12_000_000;

/** Refuses a list so large that not even its trie would fit. */
export function checkProofSize({ words }: TileGame): void {
  const size = countStatesOfTrie(words);
  if (size <= MOST_PREFIXES) return;
  throw new InputError(
    `This list's words have ${formatNumber(size)} different prefixes, and a bound can be ` +
      `proved for at most ${formatNumber(MOST_PREFIXES)}. Use a shorter list.`,
  );
}
