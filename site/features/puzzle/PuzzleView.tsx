import type { VNode } from "preact";
import { describeCounts } from "../../../pipeline/bee/hints/counts.ts";
import { tablesOfWords } from "../../../pipeline/bee/hints/tables.ts";
import {
  isBingo,
  isPerfectPangram,
  type MarkedAnswer,
  type Puzzle,
} from "../../../pipeline/rules/bee.ts";
import { counted, formatNumber } from "../../../pipeline/rules/wording.ts";
import { Honeycomb } from "../../components/honeycomb/Honeycomb.tsx";
import { capitals, WORDS_LANG } from "../../setup.ts";
import { playUrl } from "../../urls.ts";
import { FoldedAnswers } from "./AnswerList.tsx";
import { commonOnly, tally } from "./answers.ts";
import type { Pool, PoolPuzzle } from "./catalog.ts";
import { linkHtml, Neighbors, OffBoardNote, type ViewProps } from "./PoolParts.tsx";
import { ranksHtml, tablesHtml } from "./tables-html.ts";

export function puzzleTitle({ letters, center }: Puzzle): string {
  return `${capitals(letters)}, center ${capitals(center)}`;
}

export function describePuzzle({ full }: PoolPuzzle): string {
  const worth = `${counted(full.score, "point")} from ${counted(full.wordCount, "word")}`;
  return `Spelling Bee hints, ranks and answers: ${worth}.`;
}

/** All that can be read without a script. activate.ts does the rest. */
export function PuzzleView({ pool, puzzle, links }: ViewProps & { puzzle: PoolPuzzle }): VNode {
  const { letters, center, answers } = puzzle;
  const centers = pool.puzzles
    .filter((other) => other !== puzzle)
    .map((other) => {
      const label = `<b>${capitals(other.center)}</b> ${formatNumber(other.full.score)}`;
      return linkHtml(links.puzzleLink(other), label);
    });
  return (
    <>
      <div class="puzzle-top">
        <div class="hero">
          <h1>
            <a href={links.poolLink(letters)} lang={WORDS_LANG}>
              {capitals(letters)}
            </a>{" "}
            <small>center {capitals(center)}</small>
          </h1>
          <Honeycomb letters={letters} center={center} linkTo={links.puzzleLink} />
          <a class="needs-script" href={playUrl(puzzle)}>
            Play this puzzle
          </a>
        </div>
        <div id="coach" class="card needs-script" data-letters={letters} data-center={center}>
          <label class="field">
            Paste the words you found, or the Times's hints page
            <textarea disabled />
          </label>
          <button type="button" class="primary" disabled>
            Hint
          </button>
        </div>
        <div>
          <div class="scores">
            <Score pool={pool} puzzle={puzzle} board="full" />
            {pool.hasCommon && <Score pool={pool} puzzle={puzzle} board="common" />}
          </div>
          <p class="note">
            {pool.hasCommon ? "Neither is likely" : "This is unlikely"} to be the Times's total: it
            has its own word list.
          </p>
          <OffBoardNote pool={pool} />
        </div>
      </div>
      <div class="tables">
        <div>
          <h2>Ranks</h2>
          <div id="ranks" dangerouslySetInnerHTML={{ __html: ranksHtml(answers) }} />
        </div>
        <div class="grids">
          <h2>Our list's hints</h2>
          {pool.hasCommon && <ListHints name="Common words" answers={commonOnly(answers)} />}
          <ListHints name="All words" answers={answers} />
        </div>
      </div>
      <section id="answers">
        <h2>Answers</h2>
        <FoldedAnswers answers={answers} noun="answer" />
      </section>
      <h2>Other centers</h2>
      <p class="centers" dangerouslySetInnerHTML={{ __html: centers.join("") }} />
      <Neighbors pool={pool} links={links} center={center} />
    </>
  );
}

function ListHints({ name, answers }: { name: string; answers: MarkedAnswer[] }): VNode {
  const words = answers.map(({ word }) => word);
  const { score, pangramCount } = tally(answers);
  const perfect = answers.filter(({ word, pangram }) => pangram && isPerfectPangram(word)).length;
  const counts = { words: words.length, points: score, pangrams: pangramCount, perfect };
  const tables = tablesOfWords(words);
  const hasBingo = isBingo(tables.rows.map(({ letter }) => letter));
  const summary = `${describeCounts(counts)}, ${hasBingo ? "bingo" : "no bingo"}`;
  const html = `<summary>${name}</summary><p>${summary}</p>${tablesHtml(tables, name)}`;
  return <details class="card hints" dangerouslySetInnerHTML={{ __html: html }} />;
}

interface ScoreProps {
  pool: Pool;
  puzzle: PoolPuzzle;
  board: "full" | "common";
}

function Score({ pool, puzzle, board }: ScoreProps): VNode {
  const { score, wordCount, pangramCount } = puzzle[board];
  return (
    <div class={`card ${board}`}>
      <h2>{board === "full" ? "All words" : "Common words"}</h2>
      <p>
        <b class="figure">{formatNumber(score)}</b> {score === 1 ? "point" : "points"}
      </p>
      <p>{counted(wordCount, "word")}</p>
      <p>{counted(pangramCount, "pangram")}</p>
      {pool.standard && pangramCount > 0 && <p data-board={board} data-score={score} />}
    </div>
  );
}
