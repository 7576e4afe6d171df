import type { VNode } from "preact";
import { counted, formatNumber } from "../../../pipeline/rules/wording.ts";
import { centersChartSvg } from "../../components/charts/centers-chart.ts";
import { Honeycomb } from "../../components/honeycomb/Honeycomb.tsx";
import { Markup } from "../../components/Markup.tsx";
import { capitals, WORDS_LANG } from "../../setup.ts";
import { FoldedAnswers } from "./AnswerList.tsx";
import type { Pool, PoolPuzzle } from "./catalog.ts";
import { Neighbors, OffBoardNote, type ViewProps } from "./PoolParts.tsx";

function bestFirst({ puzzles }: Pool): PoolPuzzle[] {
  return [...puzzles].sort((a, b) => b.full.score - a.full.score);
}

export function describePool(pool: Pool): string {
  const [{ center, full }] = bestFirst(pool);
  if (full.score === 0) return "These letters make no word in this list.";
  return (
    `The best center is ${capitals(center)}, for ${counted(full.score, "point")}. ` +
    `The pool has ${counted(pool.pangrams.length, "pangram")}.`
  );
}

export function PoolView({ pool, links }: ViewProps): VNode {
  const { letters, puzzles } = pool;
  const scores = puzzles.map(({ full }) => full.score);
  return (
    <>
      <div class="hero pool">
        <h1>
          <span lang={WORDS_LANG}>{capitals(letters)}</span> <small>all seven centers</small>
        </h1>
        <Honeycomb letters={letters} linkTo={links.puzzleLink} />
        <div class="card">
          <p>{describePool(pool)}</p>
          <Markup as="div" html={centersChartSvg({ letters, scores })} />
        </div>
      </div>
      <OffBoardNote pool={pool} />
      <h2>Centers</h2>
      <div class="scroll">
        <CentersTable pool={pool} links={links} />
      </div>
      <h2>Pangrams</h2>
      <div id="pangrams">
        <FoldedAnswers answers={pool.pangrams} noun="pangram" />
      </div>
      <Neighbors pool={pool} links={links} />
    </>
  );
}

function CentersTable({ pool, links }: ViewProps): VNode {
  const boards = pool.hasCommon ? (["full", "common"] as const) : (["full"] as const);
  return (
    <table class="by-center">
      <thead>
        <tr>
          <th>Center</th>
          <th>Points</th>
          <th>Words</th>
          {pool.hasCommon && <th>Common points</th>}
          {pool.hasCommon && <th>Common words</th>}
          {pool.standard && <th class="needs-script">Place</th>}
        </tr>
      </thead>
      <tbody>
        {bestFirst(pool).map((puzzle) => (
          <tr>
            <th>
              <a href={links.puzzleLink(puzzle)}>{capitals(puzzle.center)}</a>
            </th>
            {boards.flatMap((board) => [
              <td>{formatNumber(puzzle[board].score)}</td>,
              <td>{formatNumber(puzzle[board].wordCount)}</td>,
            ])}
            {pool.standard && (
              <td class="needs-script" data-board="full" data-score={puzzle.full.score} />
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
