import type { Command } from "commander";
import { spelled } from "../../bee/answers.ts";
import { firstOutside } from "../../rules/alphabet.ts";
import { centersOf, type SolvedPuzzle, scorePuzzle } from "../../rules/bee.ts";
import { capitals } from "../../rules/letters.ts";
import { parsePuzzle } from "../../rules/typed-letters.ts";
import { counted } from "../../rules/wording.ts";
import { splitWords, type WordList } from "../../words/word-list.ts";
import { type ListFlags, openList, withListOptions } from "../list-options.ts";
import { formatTable, printAnswer } from "../output.ts";

interface Options extends ListFlags {
  center?: string;
  json?: boolean;
}

export function addScore(program: Command): void {
  const command = program
    .command("score")
    .description("score a puzzle, or all the centers of a pool")
    .argument("<letters...>", "a pool's letters, or one of its pangrams; [G] marks a center")
    .option("-c, --center <letter>", "the letter that every word must use")
    .option("--json", "print JSON");
  withListOptions(command).action(async (typed: string[], options: Options) => {
    const { list } = await openList(options);
    const { letters, center } = parsePuzzle(typed.join(" "), list.options, options.center);
    const words = splitWords(list.text).filter((word) => !firstOutside(word, letters));
    const solve = (center: string): SolvedPuzzle =>
      scorePuzzle(words, { letters, center }, list.options.rules);
    const pool = { letters, puzzles: [...centersOf(letters)].map(solve) };
    if (center === null) {
      printAnswer(pool, options, () => describePool(letters, pool.puzzles, list));
    } else {
      const puzzle = solve(center);
      // Without --center the JSON always has the pool's fields, even if the letters mark a center.
      const answer = options.center === undefined ? { ...puzzle, ...pool } : puzzle;
      printAnswer(answer, options, () => describePuzzle(puzzle, list));
    }
  });
}

function describePool(
  letters: string,
  puzzles: SolvedPuzzle[],
  { name, options }: WordList,
): string {
  const rows = puzzles.map((p) => [
    capitals(p.center, options.alphabet),
    p.score,
    p.wordCount,
    p.pangramCount,
  ]);
  return [
    `${capitals(letters, options.alphabet)}, on ${name}`,
    formatTable(["center", "score", "words", "pangrams"], rows),
    "Choose a center with --center to see its words and ranks.",
  ].join("\n\n");
}

function describePuzzle(puzzle: SolvedPuzzle, { name, options, spellings }: WordList): string {
  const headline =
    `${capitals(puzzle.letters, options.alphabet)} center ${capitals(puzzle.center, options.alphabet)}, on ${name}: ` +
    `${counted(puzzle.score, "point")}, ${counted(puzzle.wordCount, "word")}, ` +
    counted(puzzle.pangramCount, "pangram");
  if (puzzle.wordCount === 0) return headline;
  const words = puzzle.words.map((w) => [
    spelled({ ...w, spellings: spellings.get(w.word) }),
    w.points,
    w.pangram ? "pangram" : "",
  ]);
  const ranks = puzzle.ranks.map(({ name, points }) => [name, points]);
  // The headline comes last, where it is still on screen after hundreds of words.
  return [
    formatTable(["word", "points", ""], words),
    formatTable(["rank", "points"], ranks),
    headline,
  ].join("\n\n");
}
