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
import { CellBar } from "../../components/charts/CellBar.tsx";
import { MaskNote, Word } from "../../components/masking/Word.tsx";
import { explain } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, formatNumber, SITE } from "../../setup.ts";
import { LEADERBOARD_URL } from "../../urls.ts";
import { controlsOf, PageForm } from "./controls.tsx";
import { EXCLUDED, SearchResults } from "./SearchResults.tsx";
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
      <div class="card board-controls">
        <PageForm label={t.searchWords()}>
          {letters("find", t.find())}
          <div class="toggles">
            {(SITE.hasCommon || board.view.common) && toggle("common", t.common())}
            {toggle("pangrams", column.pangrams())}
          </div>
        </PageForm>
      </div>
      <SearchResults
        kind={WORDS}
        board={board}
        describe={describe}
        table={(page, view) => table(page, view, first.lines[0].totalPoints)}
        placeMeaning={t.wordPlaceMeaning()}
        csvName="words.csv"
      />
    </>
  );
}

function describe({ matches, total }: Page<WordLine>): string {
  if (matches === 0) return t.noWords();
  return (matches === total ? t.allWords : t.someWords)({ matches, total, ...EXCLUDED });
}

function table({ lines, mistake }: Page<WordLine>, { find }: WordView, best: number): JSX.Element {
  return (
    <>
      <p class="word-missing" role="status">
        {mistake && `${t.notItself({ word: capitals(find.trim()) })} ${explain(mistake)}`}
      </p>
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
            <th scope="col" class="col-score sorted">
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
              <td class="col-score sorted">
                <CellBar value={line.totalPoints} best={best} />
                {formatNumber(line.totalPoints)}
              </td>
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
