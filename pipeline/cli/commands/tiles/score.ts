import type { Command } from "commander";
import { capitals } from "../../../rules/letters.ts";
import type { ScoredRow } from "../../../rules/row.ts";
import { scoreIn } from "../../../rules/tile-game.ts";
import { countUnnamed, parseRow } from "../../../rules/typed-row.ts";
import { counted } from "../../../rules/wording.ts";
import type { WordList } from "../../../words/word-list.ts";
import { formatTable, printAnswer, terminal } from "../../output.ts";
import { openGame, type TilesOptions, withTilesOptions } from "./options.ts";

export function addTilesScore(tiles: Command): void {
  const command = tiles
    .command("score")
    .description("score a whole or partial row")
    .argument("<row...>", "lower case with blanks in capitals, or capitals with _ or ? for a blank")
    .option("--blanks <letters>", "what each _ or ? stands for (default: chosen for a high score)");
  withTilesOptions(command).action(
    async (typed: string[], options: TilesOptions & { blanks?: string }) => {
      const { game, list } = await openGame(options);
      const scored = scoreIn(game, parseRow(typed.join(""), game, options.blanks));
      if (options.blanks === undefined && countUnnamed(typed.join("")) > 2) {
        terminal.notice("With over two unnamed blanks, other letters may score more than these.");
      }
      printAnswer(scored, options, () => describeRow(scored, list));
    },
  );
}

function describeRow(
  { row, score, words, unused }: ScoredRow,
  { name, options }: WordList,
): string {
  const rows = words.map(({ word, points, start }) => [
    start + 1,
    capitals(word, options.alphabet),
    points,
  ]);
  const table = words.length > 0 ? `${formatTable(["tile", "word", "points"], rows)}\n\n` : "";
  const left = unused === "" ? "" : `\nStill in the bag: ${capitals(unused, options.alphabet)}`;
  const total = `${counted(score, "point")} from ${counted(words.length, "word")}, on ${name}.`;
  return `${table}${row}\n${total}${left}`;
}
