import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../pipeline/rules/wording.ts";
import { AnswerList } from "./AnswerList.tsx";
import type { MarkedAnswer } from "./answers.ts";

interface Props {
  answers: readonly MarkedAnswer[];
  noun: "answer" | "pangram";
  /** Answers that the player already has, which are not worth revealing. */
  found?: readonly MarkedAnswer[];
  live: boolean;
}

/** Keeps answers out of sight until they are asked for, one at a time or all at once. */
export function FoldedAnswers({ answers, noun, found = [], live }: Props): VNode {
  if (answers.length === 0) return <p>There are no {noun}s.</p>;
  const legend = [
    noun === "answer" && answers.some(({ pangram }) => pangram) && "Pangrams are highlighted.",
    answers.some(({ common }) => !common) && "† marks an uncommon word.",
    live && "Choose a word for its definition.",
  ].filter(Boolean);
  return (
    <>
      {live && <OneAtATime answers={answers} noun={noun} found={found} />}
      <details class="answers">
        <summary>
          Show {answers.length === 1 ? `the ${noun}` : `all ${counted(answers.length, noun)}`}
        </summary>
        {legend.length > 0 && <p class="note">{legend.join(" ")}</p>}
        <AnswerList answers={answers} live={live} />
      </details>
    </>
  );
}

/** Gives away the least first: common words before others, and low points before high. */
function OneAtATime({ answers, noun, found }: Required<Omit<Props, "live">>): VNode {
  const [revealed, setRevealed] = useState<MarkedAnswer[]>([]);
  const known = new Set([...found, ...revealed]);
  const [next] = answers
    .filter((answer) => !known.has(answer))
    .sort((a, b) => Number(b.common) - Number(a.common) || a.points - b.points);
  const label = revealed.length === 0 ? `Reveal one ${noun}` : "Reveal another";
  return (
    <div class="revealed">
      <button
        type="button"
        aria-disabled={!next}
        onClick={() => next && setRevealed([...revealed, next])}
      >
        {next ? label : "None left to reveal"}
      </button>
      <div aria-live="polite">{revealed.length > 0 && <AnswerList answers={revealed} live />}</div>
    </div>
  );
}
