// The two flat tables of the data set, documented in docs/reference/data.md. A cell holds letters, a whole
// number or nothing, so none needs quotes.
import { centersOf } from "../rules/bee.ts";
import { countScores, placesByScore } from "../rules/places.ts";
import type { Marks } from "./answers.ts";
import { type Board, type BoardOptions, findBingos, solveBoard } from "./board.ts";
import { rankWords, type WordValue } from "./word-values.ts";

export interface TableSources {
  /** The words that some pool accepts, sorted. */
  words: readonly string[];
  marks: Marks;
  options: BoardOptions;
  standard: Board;
  /** The board that leaves out no letter. */
  all: Board;
}

/** Each table by its file name. */
export function flatTables(sources: TableSources): Record<string, string> {
  const { words, marks, options, standard } = sources;
  return {
    "puzzles.csv": puzzlesTable(sources),
    "words.csv": tableOfWords(rankWords(words, standard.pools, options), marks),
  };
}

function puzzlesTable({ words, marks, options, standard, all }: TableSources): string {
  const bingos = findBingos(words, all, options);
  const common = words.filter((word) => marks.common?.has(word));
  const onCommon = solveBoard(common, { ...options, exclude: "" }, all.pools);
  const [wordCounts, commonCounts] = [all.countWords(), onCommon.countWords()];
  const standardPools = new Set(standard.pools);
  const places = placesByScore(countScores(standard.scores));

  const lines = all.pools.map((letters, pool) => {
    const isStandard = standardPools.has(letters);
    const pangrams = `${all.pangramCounts[pool]},${all.perfectCounts[pool]}`;
    const centers = Array.from(centersOf(letters), (center, index) => {
      const puzzle = all.starts[pool] + index;
      const score = all.scores[puzzle];
      const place = isStandard ? places.get(score) : "";
      return (
        `${letters},${center},${+isStandard},${score},${wordCounts[puzzle]},${pangrams},` +
        `${bingos[puzzle]},${place},${onCommon.scores[puzzle]},${commonCounts[puzzle]}`
      );
    });
    return centers.join("\n");
  });
  return table(
    "letters,center,standard,score,words,pangrams,perfect,bingo,place,common_score,common_words",
    lines,
  );
}

export function tableOfWords(
  values: readonly WordValue[],
  { common, masked }: Pick<Marks, "common" | "masked">,
): string {
  const lines = values.map(({ word, points, pangram, puzzles, totalPoints }) => {
    const marks = `${+pangram},${Number(common?.has(word) ?? 0)},${+masked.has(word)}`;
    return `${word},${points},${marks},${puzzles},${totalPoints}`;
  });
  return table("word,points,pangram,common,masked,puzzles,total_points", lines);
}

function table(header: string, lines: string[]): string {
  return [header].concat(lines, "").join("\n");
}
