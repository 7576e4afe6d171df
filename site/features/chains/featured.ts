// The longest chains that pages may feature: those with no masked or rude word at any step.
import { chainTo } from "../../../pipeline/rules/chain.ts";
import { hasWord } from "../../../pipeline/rules/tile-game.ts";
import { isMaskedOrRude, results } from "../../prerender/results.ts";

const isHarmlessWord = (text: string): boolean =>
  hasWord(results.words.words, text) && !isMaskedOrRude(text);

/** The artifact has one chain for each word. If it is offensive, other steps may reach the word. */
export const featuredChains = results.chains.chains.flatMap((chain) => {
  const harmless = chain.steps.some(isMaskedOrRude) ? chainTo(chain.word, isHarmlessWord) : chain;
  return harmless ? [{ ...chain, steps: harmless.steps }] : [];
});
