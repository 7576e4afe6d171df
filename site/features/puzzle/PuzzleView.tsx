import type { VNode } from "preact";
import type { Puzzle } from "../../../pipeline/rules/bee.ts";
import { counted, formatNumber } from "../../../pipeline/rules/wording.ts";
import { capitals } from "../../setup.ts";
import { Honeycomb } from "../../shared/honeycomb/Honeycomb.tsx";
import type { Pool, PoolPuzzle } from "./catalog.ts";
import { Play } from "./Play.tsx";
import { Neighbors, OffBoardNote, type ViewProps } from "./PoolParts.tsx";

export function puzzleTitle({ letters, center }: Puzzle): string {
  return `${capitals(letters)}, center ${capitals(center)}`;
}

export function describePuzzle({ full }: PoolPuzzle): string {
  const worth = `${counted(full.score, "point")} from ${counted(full.wordCount, "word")}`;
  return `Spelling Bee hints, ranks and answers: ${worth}.`;
}

export function PuzzleView({
  pool,
  puzzle,
  links,
  live,
}: ViewProps & { puzzle: PoolPuzzle }): VNode {
  const { letters, center, answers } = puzzle;
  return (
    <>
      <div class="hero">
        <h1>
          <a href={links.poolLink(letters)}>{capitals(letters)}</a>{" "}
          <small>center {capitals(center)}</small>
        </h1>
        <Honeycomb letters={letters} center={center} linkTo={links.puzzleLink} />
        <div class="scores">
          <Score pool={pool} puzzle={puzzle} board="full" />
          {pool.hasCommon && <Score pool={pool} puzzle={puzzle} board="common" />}
        </div>
        <p class="note">
          {pool.hasCommon ? "Neither is likely" : "This is unlikely"} to be the Times’s total: it
          has its own word list.
        </p>
      </div>
      <OffBoardNote pool={pool} />
      <div id="play" data-letters={letters} data-center={center}>
        <Play puzzle={puzzle} answers={answers} hasCommon={pool.hasCommon} live={live} />
      </div>
      <h2>Other centers</h2>
      <p class="centers">
        {pool.puzzles
          .filter((other) => other !== puzzle)
          .map((other) => (
            <a href={links.puzzleLink(other)}>
              <b>{capitals(other.center)}</b> {formatNumber(other.full.score)}
            </a>
          ))}
      </p>
      <Neighbors pool={pool} links={links} center={center} />
    </>
  );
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
