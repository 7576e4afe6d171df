import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { findCandidates } from "../../../pipeline/bee/hints/candidates.ts";
import { describeProgress, progressOf } from "../../../pipeline/rules/ranks.ts";
import { counted, formatNumber } from "../../../pipeline/rules/wording.ts";
import { Word } from "../../components/masking/Word.tsx";
import { puzzleKey, readStorage, useStored } from "../../components/storage.ts";
import { SITE } from "../../setup.ts";
import { lookupUrl, playUrl } from "../../urls.ts";
import { AnswerList } from "../puzzle/AnswerList.tsx";
import { type PoolPuzzle, tally } from "../puzzle/answers.ts";
import { Hints } from "../puzzle/coach/Hints.tsx";
import { Share } from "./Share.tsx";
import { judge, rankedAnswers, type Verdict } from "./scoring.ts";
import { WordPad } from "./WordPad.tsx";

interface Props {
  puzzle: PoolPuzzle;
  /** Its letters, or for the puzzle of a day, that day. */
  name: string;
  isDaily: boolean;
}

export function Game({ puzzle, name, isDaily }: Props): VNode {
  // Apart from the words that the puzzle's page keeps, which are those that the Times accepted.
  const key = puzzleKey(puzzle, "played");
  const [played, updatePlayed] = useStored(key);
  const [verdict, setVerdict] = useState<Verdict>();

  const ranked = rankedAnswers(puzzle);
  const words = played.split(" ");
  const found = puzzle.answers.filter(({ word }) => words.includes(word));
  const earned = tally(found.filter((answer) => ranked.includes(answer)));
  const bonus = found.filter((answer) => !ranked.includes(answer));
  const total = tally(ranked).score;
  const left = ranked.filter((answer) => !found.includes(answer));

  const enter = (word: string): void => {
    // From storage, as the last word may have come too lately to be rendered.
    const judged = judge(word, puzzle, readStorage(key).split(" "));
    if (judged.answer) updatePlayed((before) => `${before} ${word}`.trim());
    setVerdict(judged);
  };
  const result = [
    `${SITE.title}, ${name}`,
    `${progressOf(earned.score, total).rank}: ${formatNumber(earned.score)} of ${counted(total, "point")}`,
    [
      counted(earned.wordCount, "word"),
      counted(tally(found).pangramCount, "pangram"),
      ...(bonus.length > 0 ? [counted(bonus.length, "bonus word")] : []),
    ].join(", "),
    location.origin + playUrl(puzzle),
  ];

  return (
    <div class="game">
      <div>
        <h1>
          {isDaily ? (
            <>
              Today's puzzle <small>{name}</small>
            </>
          ) : (
            name
          )}
        </h1>
        <p class="game-rank" role="status">
          {describeProgress(earned.score, total)}
        </p>
        <progress aria-label="Points" value={earned.score} max={total} />
        <p class="verdict" role="status">
          {verdict ? (
            <span>
              <b class={verdict.answer && "accepted"}>
                <Word word={verdict.word.replace(/(?<=^.{20}).+/u, "…")} />
              </b>{" "}
              {verdict.text}
            </span>
          ) : (
            "Make words of four letters or more, each with the center."
          )}
        </p>
        <WordPad puzzle={puzzle} onWord={enter} />
      </div>
      <div class="game-side">
        <Hints
          storageKey={puzzleKey(puzzle, "played-hints")}
          likely={findCandidates(puzzle, left, new Map()).map(({ word }) => word)}
        />
        <details open={matchMedia("(min-width: 46rem)").matches || undefined}>
          <summary>{counted(found.length, "word")} found</summary>
          <AnswerList answers={found.map((one) => ({ ...one, common: ranked.includes(one) }))} />
          <p class="note">
            Ranks go by the {counted(total, "point")} of this puzzle's{" "}
            {SITE.hasCommon && ranked[0]?.common ? "common words" : "words"}.{" "}
            {bonus.length > 0 &&
              `† marks a bonus word: yours make ${counted(tally(bonus).score, "point")}. `}
            <a href={lookupUrl(puzzle.letters, puzzle.center)}>The puzzle's page</a> has the
            answers.
          </p>
        </details>
        <Share text={result.join("\n")} />
      </div>
    </div>
  );
}
