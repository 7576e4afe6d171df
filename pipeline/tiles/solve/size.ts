import { InputError } from "../../rules/input-error.ts";
import type { TileGame } from "../../rules/tile-game.ts";
import { formatNumber } from "../../rules/wording.ts";
import { countStatesOfTrie } from "../graph/trie.ts";

/** Half of the solver's states, as the blanks that save scarce tiles take as many again. */
const MOST_BEGINNINGS = 12_000_000;

/** Refuses a list of which not even the trie would fit. */
export function checkSize({ words }: TileGame): void {
  const size = countStatesOfTrie(words);
  if (size <= MOST_BEGINNINGS) return;
  throw new InputError(
    `This list's words have ${formatNumber(size)} different beginnings, and a bound can be ` +
      `proved for at most ${formatNumber(MOST_BEGINNINGS)}. Use a shorter list.`,
  );
}
