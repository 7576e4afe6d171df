import type { Command } from "commander";
import { solveBoard } from "../../bee/board.ts";
import { topPuzzles } from "../../bee/leaderboard.ts";
import type { PuzzleScore } from "../../rules/bee.ts";
import { capitals } from "../../rules/letters.ts";
import { placesOf } from "../../rules/places.ts";
import { counted } from "../../rules/wording.ts";
import type { WordList } from "../../words/word-list.ts";
import { type ListOptions, openList, withListOptions } from "../list-options.ts";
import { wholeNumber } from "../options.ts";
import { formatTable, printAnswer } from "../output.ts";

interface Options extends ListOptions {
  limit: number;
  allowS?: boolean;
  json?: boolean;
}

export function addTop(program: Command): void {
  const command = program
    .command("top")
    .description("show the Spelling Bee leaderboard")
    .option("--limit <n>", "how many puzzles to show", wholeNumber(0), 10)
    .option("--allow-s", "include pools with S, or whichever letters are excluded")
    .option("--json", "print JSON");
  withListOptions(command).action(async (options: Options) => {
    const { list } = await openList(options);
    const exclude = options.allowS ? "" : list.options.exclude;
    const board = solveBoard(list.text, { ...list.options, exclude });
    const top = { total: board.scores.length, puzzles: topPuzzles(board, options.limit) };
    printAnswer(top, options, () => describeTop(top.puzzles, top.total, list));
  });
}

function describeTop(puzzles: PuzzleScore[], total: number, list: WordList): string {
  const {
    name: listName,
    options: { alphabet },
  } = list;
  if (total === 0) return `${listName} has no standard puzzle, as no pool has a pangram.`;
  const places = placesOf(puzzles.map(({ score }) => score));
  const rows = puzzles.map(({ letters, center, score, wordCount, pangramCount }, index) => {
    return [
      places[index],
      capitals(letters, alphabet),
      capitals(center, alphabet),
      score,
      wordCount,
      pangramCount,
    ];
  });
  const table = formatTable(["place", "letters", "center", "score", "words", "pangrams"], rows);
  return `${table}\n\n${counted(total, "puzzle")} in all, on ${listName}.`;
}
