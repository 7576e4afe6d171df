// Works out any pool from the list's words. The build and the lookup page both use it, so a pool
// looks the same whether it was rendered ahead or in the browser.
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { indexPoolWords } from "../../../pipeline/artifacts/pool-words.ts";
import type { Results } from "../../../pipeline/artifacts/schemas.ts";
import { letterSet } from "../../../pipeline/rules/alphabet.ts";
import { isPangram, type MarkedAnswer, type Puzzle } from "../../../pipeline/rules/bee.ts";
import { type AnswerTotals, commonOnly, markAnswer, tally } from "./answers.ts";

export interface PoolPuzzle extends Puzzle {
  answers: MarkedAnswer[];
  full: AnswerTotals;
  common: AnswerTotals;
}

/** The standard pools that are one swap away: `from` goes out, and one of `to` comes in. */
export interface Swaps {
  from: string;
  to: { letter: string; letters: string }[];
}

export interface Pool {
  letters: string;
  /** In the order of the letters. */
  puzzles: PoolPuzzle[];
  pangrams: MarkedAnswer[];
  /** Its letters that standard pools leave out. */
  excluded: string;
  standard: boolean;
  /** Whether the list tells common words from the rest. If not, every word counts as common. */
  hasCommon: boolean;
  neighbors: Swaps[];
}

export interface Catalog {
  standardPools: ReadonlySet<string>;
  isStandard(letters: string): boolean;
  poolOf(letters: string): Pool;
}

type Sources = Pick<Results, "list" | "options" | "beeWords" | "masked">;

export function openCatalog({ list, options, beeWords, masked }: Sources): Catalog {
  const { words, common } = unpackWords(beeWords.packed);
  const [commonWords, maskedWords] = [new Set(common), new Set(masked.words)];
  const hasCommon = list.common !== null;
  const wordsOf = indexPoolWords(words);
  const excludedIn = (letters: string): string =>
    [...options.exclude].filter((letter) => letters.includes(letter)).join("");
  const standardPools = new Set(
    words.filter((word) => !excludedIn(word) && isPangram(word)).map(letterSet),
  );
  const isStandard = (letters: string): boolean => standardPools.has(letters);

  const poolOf = (letters: string): Pool => {
    const answers = wordsOf(letters).map((word) =>
      markAnswer(word, !hasCommon || commonWords.has(word), maskedWords.has(word)),
    );
    return {
      letters,
      puzzles: [...letters].map((center) => solve({ letters, center }, answers)),
      pangrams: answers.filter(({ pangram }) => pangram),
      excluded: excludedIn(letters),
      standard: isStandard(letters),
      hasCommon,
      neighbors: neighborsOf(letters, options.alphabet, isStandard),
    };
  };
  return { standardPools, isStandard, poolOf };
}

function solve(puzzle: Puzzle, poolAnswers: MarkedAnswer[]): PoolPuzzle {
  const answers = poolAnswers.filter(({ word }) => word.includes(puzzle.center));
  return { ...puzzle, answers, full: tally(answers), common: tally(commonOnly(answers)) };
}

function neighborsOf(
  letters: string,
  alphabet: string,
  isStandard: Catalog["isStandard"],
): Swaps[] {
  const others = [...alphabet].filter((letter) => !letters.includes(letter));
  const neighbors: Swaps[] = [];
  for (const from of letters) {
    const kept = letters.replace(from, "");
    const to: Swaps["to"] = [];
    // Both are sorted, so each letter goes in at or after the place of the one before.
    let place = 0;
    for (const letter of others) {
      while (place < kept.length && kept[place] < letter) place++;
      const swapped = kept.slice(0, place) + letter + kept.slice(place);
      if (isStandard(swapped)) to.push({ letter, letters: swapped });
    }
    if (to.length > 0) neighbors.push({ from, to });
  }
  return neighbors;
}
