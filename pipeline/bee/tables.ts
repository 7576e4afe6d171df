// The two flat tables of the data set, documented in docs/data.md. A cell holds letters, a whole
// number or nothing, so none needs quotes.
import { POOL_SIZE } from "../rules/bee.ts";
import { countScores, placesByScore } from "../rules/places.ts";
import { findBingos } from "./bingo.ts";
import { type Board, solveBoard } from "./board.ts";
import { rankWords } from "./word-values.ts";

export interface TableSources {
  /** The words that some pool accepts, sorted, and those of them that are common or masked. */
  words: readonly string[];
  common: readonly string[];
  masked: readonly string[];
  alphabet: string;
  standard: Board;
  /** The board that leaves out no letter. */
  all: Board;
}

/** Each table by its file name. */
export function flatTables(sources: TableSources): Record<string, string> {
  return { "puzzles.csv": puzzlesTable(sources), "words.csv": wordsTable(sources) };
}

function puzzlesTable({ words, common, alphabet, standard, all }: TableSources): string {
  const bingos = findBingos(words, all.pools, alphabet);
  const onCommon = solveBoard(common, { alphabet, exclude: "" }, all.pools);
  const standardPools = new Set(standard.pools);
  const places = placesByScore(countScores(standard.scores));

  const lines = all.pools.map((letters, pool) => {
    const isStandard = standardPools.has(letters);
    const pangrams = `${all.pangramCounts[pool]},${all.perfectCounts[pool]}`;
    const centers = Array.from(letters, (center, index) => {
      const puzzle = pool * POOL_SIZE + index;
      const score = all.scores[puzzle];
      const place = isStandard ? places.get(score) : "";
      return (
        `${letters},${center},${+isStandard},${score},${all.wordCounts[puzzle]},${pangrams},` +
        `${bingos[puzzle]},${place},${onCommon.scores[puzzle]},${onCommon.wordCounts[puzzle]}`
      );
    });
    return centers.join("\n");
  });
  return table(
    "letters,center,standard,score,words,pangrams,perfect,bingo,place,common_score,common_words",
    lines,
  );
}

function wordsTable({ words, common, masked, alphabet, standard }: TableSources): string {
  const [commonWords, maskedWords] = [new Set(common), new Set(masked)];
  const lines = rankWords(words, standard.pools, alphabet).map((value) => {
    const { word, points, pangram, puzzles, totalPoints } = value;
    const marks = `${+pangram},${+commonWords.has(word)},${+maskedWords.has(word)}`;
    return `${word},${points},${marks},${puzzles},${totalPoints}`;
  });
  return table("word,points,pangram,common,masked,puzzles,total_points", lines);
}

function table(header: string, lines: string[]): string {
  return [header].concat(lines, "").join("\n");
}
