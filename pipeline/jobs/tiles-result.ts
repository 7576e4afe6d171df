import type { ArtifactBody } from "../artifacts/schemas.ts";
import { SCRABBLE_BAG } from "../rules/bag.ts";
import { scoreRow } from "../rules/row.ts";
import type { WordList } from "../words/word-list.ts";
import type { Reporter } from "./reporter.ts";
import type { Settings } from "./settings.ts";

export async function computeTiles(
  list: WordList,
  _settings: Settings,
  _reporter: Reporter,
): Promise<ArtifactBody<"tiles">> {
  const bag = SCRABBLE_BAG;
  const words = new Set(list.words);
  const row = Object.entries(bag.tiles).map(([letter, { count }]) => letter.repeat(count));
  const scored = scoreRow(`${row.join("")}AA`, (word) => words.has(word), bag);
  const record = { ...scored, foundBy: "Laid in alphabetical order." };
  return { bag, missingLetters: "", record, bound: null, comparisons: [] };
}
