// Rendered ahead with the most valuable words, then taken over in the browser.
import type { JSX } from "preact";
import type { Page } from "../../../pipeline/bee/search/pages.ts";
import {
  DEFAULT_VIEW,
  readWordView,
  viewQuery,
  type WordView,
  wordViewQuery,
} from "../../../pipeline/bee/search/view.ts";
import type { WordLine } from "../../../pipeline/bee/search/word-board.ts";
import { counted, formatNumber } from "../../../pipeline/rules/wording.ts";
import { MaskNote, Word } from "../../components/masking/Word.tsx";
import { SITE } from "../../setup.ts";
import { LEADERBOARD_URL } from "../../urls.ts";
import { controlsOf, PageForm } from "./controls.tsx";
import { Results } from "./Results.tsx";
import { type Kind, useBoard } from "./use-board.ts";

const WORDS: Kind<WordView> = {
  read: readWordView,
  query: wordViewQuery,
  start: () => new Worker(new URL("./words.worker.ts", import.meta.url), { type: "module" }),
};

export function WordLeaderboard({ first }: { first: Page<WordLine> }): JSX.Element {
  const board = useBoard(WORDS, first);
  const { letters, toggle } = controlsOf(board.view, board.change);
  return (
    <>
      <PageForm label="Search the words">
        {letters("find", "A word, or part of one")}
        <div class="toggles">
          {(SITE.hasCommon || board.view.common) && toggle("common", "Common words")}
          {toggle("pangrams", "Pangrams")}
        </div>
      </PageForm>
      <Results kind={WORDS} board={board} describe={describe} table={table} csvName="words.csv" />
    </>
  );
}

function describe({ matches, total }: Page<WordLine>): string {
  if (total === 0) return "This board is empty: there is no standard puzzle.";
  if (matches === 0) return "No word matches, among those that a standard puzzle accepts.";
  return `${matches === total ? "" : `${formatNumber(matches)} of `}${counted(total, "word")}`;
}

function table(lines: WordLine[]): JSX.Element {
  return (
    <>
      {lines.some(({ masked }) => masked) && <MaskNote />}
      <table class="board word-board" aria-label="Words">
        <thead>
          <tr>
            <th scope="col">Place</th>
            <th scope="col" class="col-letters">
              Word
            </th>
            <th scope="col">Points</th>
            <th scope="col">Puzzles</th>
            <th scope="col" class="sorted">
              Total
            </th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.word}>
              <td class="col-place">{formatNumber(line.place)}</td>
              <th scope="row" class="col-letters">
                <WordLink {...line} />
              </th>
              <td>{line.points}</td>
              <td>{formatNumber(line.puzzles)}</td>
              <td class="sorted">{formatNumber(line.totalPoints)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** A masked word has no link, whose address would spell it. */
function WordLink({ word, masked }: WordLine): JSX.Element {
  const shown = <Word word={word} masked={masked} />;
  return masked ? (
    shown
  ) : (
    <a href={LEADERBOARD_URL + viewQuery({ ...DEFAULT_VIEW, word })}>{shown}</a>
  );
}
