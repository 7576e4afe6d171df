import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeCounts } from "../../../pipeline/bee/hints/counts.ts";
import { tablesOfWords } from "../../../pipeline/bee/hints/tables.ts";
import {
  isBingo,
  isPerfectPangram,
  type MarkedAnswer,
  type Puzzle,
} from "../../../pipeline/rules/bee.ts";
import { placingOf, type ScoreCounts } from "../../../pipeline/rules/places.ts";
import { progressOf, ranksFor } from "../../../pipeline/rules/ranks.ts";
import { counted, formatNumber } from "../../../pipeline/rules/wording.ts";
import { Honeycomb } from "../../components/honeycomb/Honeycomb.tsx";
import { downloadPicture } from "../../components/honeycomb/picture.tsx";
import { useLive } from "../../components/Island.tsx";
import { Loading } from "../../components/loading/Loading.tsx";
import { capitals, SITE, WORDS_LANG } from "../../setup.ts";
import { linkAmong, playUrl, poolUrl } from "../../urls.ts";
import { FoldedAnswers } from "./AnswerList.tsx";
import { type AnswerTotals, commonOnly, type Pool, type PoolPuzzle, tally } from "./answers.ts";
import { CoachBox, type Standing } from "./coach/CoachBox.tsx";
import { Grids } from "./Grids.tsx";
import { OffBoardNote, usePlaces } from "./Standing.tsx";

export function puzzleTitle({ letters, center }: Puzzle): string {
  return `${capitals(letters)}, center ${capitals(center)}`;
}

export function PuzzleView({
  pool,
  puzzle,
  paged,
}: {
  pool: Pool;
  puzzle: PoolPuzzle;
  paged: string;
}): VNode {
  const { letters, center, answers } = puzzle;
  const [standing, setStanding] = useState<Standing>();
  const places = usePlaces(pool);
  const boards = SITE.hasCommon ? (["full", "common"] as const) : (["full"] as const);
  return (
    <>
      <div class="puzzle-top">
        <div class="hero">
          <h1>
            <a href={poolUrl(letters, paged !== "")} lang={WORDS_LANG}>
              {capitals(letters)}
            </a>{" "}
            <small>center {capitals(center)}</small>
          </h1>
          <Honeycomb letters={letters} center={center} linkTo={linkAmong(paged)} />
          <a class="needs-script" href={playUrl(puzzle)}>
            Play this puzzle
          </a>
        </div>
        <CoachBox puzzle={puzzle} onStanding={setStanding} />
        <div>
          <div class="scores">
            {boards.map((board) => (
              <Score
                board={board}
                totals={puzzle[board]}
                counts={pool.standard && (places.value?.[board] ?? [])}
              />
            ))}
          </div>
          <div class="places-status">
            <Loading of={places} what="the places" />
          </div>
          <p class="note">
            {SITE.hasCommon ? "Neither is likely" : "This is unlikely"} to be the Times's total: it
            has its own word list.
          </p>
          <OffBoardNote pool={pool} />
        </div>
      </div>
      <div class="tables">
        <div id="ranks">
          <h2>Ranks</h2>
          <Ranks
            totals={boards.map((board) => [BOARD_NAMES[board], puzzle[board].score])}
            standing={standing}
          />
        </div>
        <div class="grids">
          <h2>Our list's hints</h2>
          {SITE.hasCommon && <ListHints name={BOARD_NAMES.common} answers={commonOnly(answers)} />}
          <ListHints name={BOARD_NAMES.full} answers={answers} />
        </div>
      </div>
      <section id="answers">
        <h2>Answers</h2>
        <FoldedAnswers answers={answers} noun="answer" />
      </section>
      {useLive() && (
        <div class="cluster">
          <button type="button" onClick={() => print()}>
            Print
          </button>
          <button type="button" onClick={() => downloadPicture(puzzle)}>
            Download the honeycomb
          </button>
        </div>
      )}
    </>
  );
}

const BOARD_NAMES = { full: "All words", common: "Common words" };

/** `counts` is false for a pool that has no place. */
function Score(props: {
  board: "full" | "common";
  totals: AnswerTotals;
  counts: ScoreCounts | false;
}): VNode {
  const { board, totals, counts } = props;
  const { score, wordCount, pangramCount } = totals;
  const placing = counts && placingOf(counts, score);
  return (
    <div class={`card ${board}`}>
      <h2>{BOARD_NAMES[board]}</h2>
      <p>
        <b class="figure">{formatNumber(score)}</b> {score === 1 ? "point" : "points"}
      </p>
      <p>{counted(wordCount, "word")}</p>
      <p>{counted(pangramCount, "pangram")}</p>
      {counts && pangramCount > 0 && (
        <p data-board={board}>
          {/* Rounded down, so that no puzzle claims to beat them all, itself included. */}
          {placing &&
            `Place ${formatNumber(placing.place)} of ${formatNumber(placing.total)}\nPercentile ${Math.floor(placing.percentile * 10) / 10}`}
        </p>
      )}
    </div>
  );
}

/** The ranks for the list's scores, and for the player's own game, where theirs is marked. */
function Ranks({ totals, standing }: { totals: [string, number][]; standing?: Standing }): VNode {
  const all = standing ? [...totals, ["Your game", standing.total] as const] : totals;
  const columns = all.map(([, total]) => ranksFor(total));
  const reached = standing && progressOf(standing.points, standing.total).rank;
  return (
    <table class="ranks">
      <thead>
        <tr>
          <th>Rank</th>
          {all.map(([name]) => (
            <th>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0].map(({ name }, row) => (
          <tr>
            <th>{name}</th>
            {columns.map((ranks, at) => {
              const points = formatNumber(ranks[row].points);
              return (
                <td>{name === reached && at === totals.length ? <mark>{points}</mark> : points}</td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ListHints({ name, answers }: { name: string; answers: MarkedAnswer[] }): VNode {
  const { score, pangramCount } = tally(answers);
  const perfect = answers.filter(({ word, pangram }) => pangram && isPerfectPangram(word)).length;
  const counts = { words: answers.length, points: score, pangrams: pangramCount, perfect };
  const tables = tablesOfWords(answers.map(({ word }) => word));
  const hasBingo = isBingo(tables.rows.map(({ letter }) => letter));
  return (
    <details class="card hints">
      <summary>{name}</summary>
      <p>{`${describeCounts(counts)}, ${hasBingo ? "bingo" : "no bingo"}`}</p>
      <Grids tables={tables} name={name} />
    </details>
  );
}
