import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MarkedAnswer } from "../../../pipeline/bee/answers.ts";
import { tablesOfWords } from "../../../pipeline/bee/hints/tables.ts";
import { centersOf, isPerfectPangram, tally } from "../../../pipeline/rules/bee.ts";
import { placingOf, type ScoreCounts } from "../../../pipeline/rules/places.ts";
import { progressOf, ranksFor } from "../../../pipeline/rules/ranks.ts";
import { Honeycomb, IS_WHEEL } from "../../components/honeycomb/Honeycomb.tsx";
import { useLive, usePainted } from "../../components/Island.tsx";
import { Loading, useLoaded } from "../../components/loading/Loading.tsx";
import { Rich } from "../../components/Rich.tsx";
import { describeRules, rankName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, formatNumber, SITE, WORDS_LANG } from "../../setup.ts";
import { linkAmong, playUrl, poolUrl } from "../../urls.ts";
import { FoldedAnswers } from "./AnswerList.tsx";
import { type AnswerTotals, commonOnly, type Pool, type PoolPuzzle, WORD_SETS } from "./answers.ts";
import { CoachBox, type PlayerPoints } from "./coach/CoachBox.tsx";
import { Grids } from "./Grids.tsx";
import { OffBoardNote, Terms, usePlaces } from "./Places.tsx";

const t = messages("puzzle");
const shared = messages("shared");

const WORD_SET_NAMES = { full: t.allWords(), common: t.commonWords() };
const RULES = describeRules();

/** `paged` holds the centers whose puzzles have pages of their own. */
export function PuzzleView(props: { pool: Pool; puzzle: PoolPuzzle; paged: string }): VNode {
  const { pool, puzzle, paged } = props;
  const { letters, center, answers } = puzzle;
  const [player, setPlayer] = useState<PlayerPoints>();
  const isLive = useLive();
  const places = usePlaces(pool);
  const charts = useLoaded(() => import("./PuzzleCharts.tsx"), usePainted());

  return (
    <>
      <div class="puzzle-top">
        <div class="hero">
          <h1>
            <a href={poolUrl(letters, paged !== "")} lang={WORDS_LANG}>
              {capitals(letters)}
            </a>{" "}
            <small>{t.center({ letter: capitals(center) })}</small>
          </h1>
          <Honeycomb letters={letters} center={center} linkTo={linkAmong(paged)} />
          <a class="needs-script" href={playUrl(puzzle)}>
            {t.play()}
          </a>
          <p class="on-paper">{RULES}</p>
        </div>
        <CoachBox puzzle={puzzle} onPoints={setPlayer} />
        <div>
          <div class="scores">
            {WORD_SETS.map((wordSet) => (
              <Score
                wordSet={wordSet}
                totals={puzzle[wordSet]}
                counts={pool.standard && (places.value?.[wordSet] ?? [])}
              />
            ))}
          </div>
          <div class="places-status">
            <Loading of={places.isLoading || places.failure ? places : charts} what="places" />
          </div>
          {SITE.hasCoach && <p class="note">{t.notTheTimes({ count: WORD_SETS.length })}</p>}
          <OffBoardNote pool={pool} />
        </div>
      </div>
      <div class={pool.standard ? "among" : undefined}>
        {charts.value && places.value && pool.standard && (
          <charts.value.PlaceChart counts={places.value.full} score={puzzle.full.score} />
        )}
        {isLive && <Terms />}
      </div>
      <div class="tables">
        <div id="ranks">
          <h2>{t.ranks()}</h2>
          <Ranks
            totals={WORD_SETS.map((wordSet) => [WORD_SET_NAMES[wordSet], puzzle[wordSet].score])}
            player={player}
          />
        </div>
        <div class="grids">
          <h2>{t.listHints()}</h2>
          <p class="on-paper">{t.yourWords()}</p>
          {SITE.hasCommon && (
            <ListHints
              letters={letters}
              name={WORD_SET_NAMES.common}
              answers={commonOnly(answers)}
            />
          )}
          <ListHints letters={letters} name={WORD_SET_NAMES.full} answers={answers} />
          {charts.value && <charts.value.FoldedSources puzzle={puzzle} />}
        </div>
      </div>
      <section id="answers">
        <h2>{t.answers()}</h2>
        <FoldedAnswers answers={answers} noun="answer" />
      </section>
      {isLive && (
        <div class="cluster">
          <button type="button" onClick={() => print()}>
            {t.print()}
          </button>
          <button
            type="button"
            disabled={!charts.value}
            onClick={() => charts.value?.downloadPicture(puzzle)}
          >
            {IS_WHEEL ? t.downloadWheel() : t.downloadHoneycomb()}
          </button>
        </div>
      )}
    </>
  );
}

/** `counts` is false for a pool that has no place. */
function Score(props: {
  wordSet: "full" | "common";
  totals: AnswerTotals;
  counts: ScoreCounts | false;
}): VNode {
  const { wordSet, totals, counts } = props;
  const { score, wordCount, pangramCount } = totals;
  const placing = counts && placingOf(counts, score);
  return (
    <div class={`card ${wordSet}`}>
      <h2>{WORD_SET_NAMES[wordSet]}</h2>
      <p>
        <Rich
          text={shared.figure({ points: score })}
          tags={{ b: (text) => <b class="figure">{text}</b> }}
        />
      </p>
      <p>{shared.words({ count: wordCount })}</p>
      <p>{shared.pangrams({ count: pangramCount })}</p>
      {counts && pangramCount > 0 && (
        <p data-board={wordSet}>
          {/* Rounded down, so that no puzzle claims to beat them all, itself included. */}
          {placing &&
            `${t.place({ ...placing })}\n${t.percentile({ percentile: Math.floor(placing.percentile * 10) / 10 })}`}
        </p>
      )}
    </div>
  );
}

/** The points that each rank needs. A player's own game adds a column, with her rank marked. */
function Ranks({ totals, player }: { totals: [string, number][]; player?: PlayerPoints }): VNode {
  const all = player ? [...totals, [t.yourGame(), player.total] as const] : totals;
  const columns = all.map(([, total]) => ranksFor(total, SITE.rules));
  const reached = player && progressOf(player.points, player.total, SITE.rules).rank;
  return (
    <table class="ranks">
      <thead>
        <tr>
          <th>{t.rank()}</th>
          {all.map(([name]) => (
            <th>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0].map(({ name }, row) => (
          <tr>
            <th>{rankName(name)}</th>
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

function ListHints(props: { letters: string; name: string; answers: MarkedAnswer[] }): VNode {
  const { letters, name, answers } = props;
  const { score, pangramCount } = tally(answers);
  const words = answers.map(({ word }) => word).sort();
  const count = answers.filter(
    ({ word, pangram }) => pangram && isPerfectPangram(word, SITE.rules),
  ).length;
  // Where no letter may be used twice, every pangram is perfect, so the count is left out.
  const perfect = SITE.rules.reuse && pangramCount > 0 ? ` ${t.perfect({ count })}` : "";
  const counts = t.counts({ words: words.length, points: score, pangrams: pangramCount });
  const tables = tablesOfWords(words);
  const bingo = tables.rows.length === centersOf(letters).length ? t.bingo() : t.noBingo();
  return (
    <details class="card hints">
      <summary>{name}</summary>
      <p>{`${counts}${perfect}, ${bingo}`}</p>
      <Grids tables={tables} name={name} />
    </details>
  );
}
