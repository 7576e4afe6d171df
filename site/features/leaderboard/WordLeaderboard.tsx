// The leaderboard of words. Its first page is prerendered, and a worker computes all others.
import type { JSX } from "preact";
import { spelled } from "../../../pipeline/bee/answers.ts";
import type { Page } from "../../../pipeline/bee/search/pages.ts";
import {
  DEFAULT_VIEW,
  readWordView,
  viewQuery,
  type WordView,
  wordViewQuery,
} from "../../../pipeline/bee/search/view.ts";
import type { WordLine } from "../../../pipeline/bee/search/word-board.ts";
import { MaskNote, Word } from "../../components/masking/Word.tsx";
import { messages } from "../../messages/messages.ts";
import { formatNumber, SITE } from "../../setup.ts";
import { LEADERBOARD_URL } from "../../urls.ts";
import { controlsOf, PageForm } from "./controls.tsx";
import { SearchResults } from "./SearchResults.tsx";
import { type BoardKind, useBoard } from "./use-board.ts";

const t = messages("board");
const column = messages("columns");

const WORDS: BoardKind<WordView> = {
  read: readWordView,
  query: wordViewQuery,
  start: () => new Worker(new URL("./words.worker.ts", import.meta.url), { type: "module" }),
};

export function WordLeaderboard({ first }: { first: Page<WordLine> }): JSX.Element {
  const board = useBoard(WORDS, first);
  const { letters, toggle } = controlsOf(board.view, board.change);
  return (
    <>
      <PageForm label={t.searchWords()}>
        {letters("find", t.find())}
        <div class="toggles">
          {(SITE.hasCommon || board.view.common) && toggle("common", t.common())}
          {toggle("pangrams", column.pangrams())}
        </div>
      </PageForm>
      <SearchResults
        kind={WORDS}
        board={board}
        describe={describe}
        table={table}
        csvName="words.csv"
      />
    </>
  );
}

function describe({ matches, total }: Page<WordLine>): string {
  if (matches === 0) return t.noWords();
  return (matches === total ? t.allWords : t.someWords)({ matches, total });
}

function table(lines: WordLine[]): JSX.Element {
  return (
    <>
      {lines.some(({ masked }) => masked) && <MaskNote />}
      <table class="board word-board" aria-label={column.words()}>
        <thead>
          <tr>
            <th scope="col">{column.place()}</th>
            <th scope="col" class="col-letters">
              {column.word()}
            </th>
            <th scope="col">{column.points()}</th>
            <th scope="col">{column.puzzles()}</th>
            <th scope="col" class="sorted">
              {column.total()}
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
function WordLink({ word, masked, spellings }: WordLine): JSX.Element {
  const shown = <Word word={spelled({ word, spellings })} masked={masked} />;
  return masked ? (
    shown
  ) : (
    <a href={LEADERBOARD_URL + viewQuery({ ...DEFAULT_VIEW, word })}>{shown}</a>
  );
}
