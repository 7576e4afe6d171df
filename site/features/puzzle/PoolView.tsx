import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isOffensive, type MarkedAnswer } from "../../../pipeline/bee/answers.ts";
import { placingOf } from "../../../pipeline/rules/places.ts";
import { BarChart } from "../../components/charts/BarChart.tsx";
import { Honeycomb } from "../../components/honeycomb/Honeycomb.tsx";
import { useLive } from "../../components/Island.tsx";
import { Loading } from "../../components/loading/Loading.tsx";
import { Word } from "../../components/masking/Word.tsx";
import { messages } from "../../messages/messages.ts";
import { capitals, formatNumber, SITE } from "../../setup.ts";
import { linkAmong } from "../../urls.ts";
import { AnswerList, FoldedAnswers } from "./AnswerList.tsx";
import { type Pool, type PoolPuzzle, WORD_SETS } from "./answers.ts";
import { OffBoardNote, Terms, usePlaces } from "./Places.tsx";

const t = messages("puzzle");
const column = messages("columns");

function bestFirst({ puzzles }: Pool): PoolPuzzle[] {
  return puzzles.toSorted((a, b) => b.full.score - a.full.score);
}

export function describePool(pool: Pool): string {
  const [{ center, full }] = bestFirst(pool);
  if (full.wordCount === 0) return t.noWords();
  return t.bestCenter({
    letter: capitals(center),
    score: full.score,
    pangrams: pool.pangrams.length,
  });
}

/** `paged` holds the centers whose puzzles have pages of their own. */
export function PoolView({ pool, paged }: { pool: Pool; paged: string }): VNode {
  const puzzles = bestFirst(pool);
  const linkTo = linkAmong(paged);
  const places = usePlaces(pool);
  const bars = puzzles.map(({ center, full }) => ({ label: capitals(center), value: full.score }));

  const headings = [
    column.center(),
    column.points(),
    column.words(),
    ...(SITE.hasCommon ? [t.commonPoints(), t.commonWords()] : []),
  ];
  const placeOf = ({ full }: PoolPuzzle): string | null => {
    const placing = places.value && placingOf(places.value.full, full.score);
    return placing ? formatNumber(placing.place) : null;
  };
  return (
    <>
      <div class="hero pool">
        <h1>
          <Word word={pool.letters} /> <small>{t.whichCenter()}</small>
        </h1>
        <Honeycomb letters={pool.letters} linkTo={linkTo} />
        <div class="card">
          <p>{describePool(pool)}</p>
          <BarChart title={t.byCenter()} bars={bars} />
        </div>
      </div>
      <div class="places-status">
        <Loading of={places} what="places" />
      </div>
      <OffBoardNote pool={pool} />
      <h2>{t.centers()}</h2>
      <Terms />
      <div class="scroll">
        <table class="by-center">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th>{heading}</th>
              ))}
              {pool.standard && <th class="needs-script">{column.place()}</th>}
            </tr>
          </thead>
          <tbody>
            {puzzles.map((puzzle) => (
              <tr>
                <th>
                  <a href={linkTo(puzzle)}>{capitals(puzzle.center)}</a>
                </th>
                {WORD_SETS.flatMap((set) => [puzzle[set].score, puzzle[set].wordCount]).map(
                  (figure) => (
                    <td>{formatNumber(figure)}</td>
                  ),
                )}
                {pool.standard && <td class="needs-script">{placeOf(puzzle)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <h2>{column.pangrams()}</h2>
      <div id="pangrams">
        {useLive() && <OneAtATime pangrams={pool.pangrams} />}
        <FoldedAnswers answers={pool.pangrams} noun="pangram" />
      </div>
    </>
  );
}

/** Reveals pangrams one by one. Common and short ones come first, as they give away the least. */
function OneAtATime({ pangrams }: { pangrams: MarkedAnswer[] }): VNode | null {
  const [count, setCount] = useState(0);
  const order = pangrams
    .filter((answer) => !isOffensive(answer))
    .sort((a, b) => Number(b.common) - Number(a.common) || a.points - b.points);
  const isSpent = count >= order.length;
  return order.length === 0 ? null : (
    <div class="revealed">
      <button type="button" aria-disabled={isSpent} onClick={() => setCount(count + 1)}>
        {isSpent ? t.noneToReveal() : t.reveal({ count })}
      </button>
      <div aria-live="polite">
        <AnswerList answers={order.slice(0, count)} />
      </div>
    </div>
  );
}
