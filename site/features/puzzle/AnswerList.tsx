import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type MarkedAnswer, spelled } from "../../../pipeline/bee/answers.ts";
import { Definition } from "../../components/definitions/Definition.tsx";
import { useLive } from "../../components/Island.tsx";
import { Masked, MaskNote } from "../../components/masking/Word.tsx";
import { messages } from "../../messages/messages.ts";
import { SITE, WORDS_LANG } from "../../setup.ts";

const t = messages("puzzle");
const UNCOMMON_MARK = t.uncommonMark();

/** Lists words with their points. If `found` is given, each word is marked found or missed. */
export function AnswerList(props: {
  answers: readonly MarkedAnswer[];
  found?: readonly string[];
  /** Bonus words score nothing, so they are shown without points. */
  areBonus?: boolean;
}): VNode {
  const { answers, found, areBonus } = props;
  const isLive = useLive();
  const [defined, setDefined] = useState("");
  const isDefinable = isLive && SITE.hasDefinitions;
  const toggle = (word: string) => () => setDefined(word === defined ? "" : word);
  const items = answers.map((answer) => {
    const { word, points, masked } = answer;
    let shown: VNode | string = masked ? <Masked word={spelled(answer)} /> : spelled(answer);
    if (isDefinable && !masked) {
      shown = (
        <button type="button" aria-expanded={word === defined} onClick={toggle(word)}>
          {shown}
        </button>
      );
    }
    if (answer.pangram) shown = <mark>{shown}</mark>;
    const mark = answer.common || areBonus ? "" : UNCOMMON_MARK;
    if (!isLive) {
      // Tags for the mark and the points would swell every page, so only a script adds them.
      const rest = `${mark} ${points}`;
      return <li key={word}>{typeof shown === "string" ? shown + rest : [shown, rest]}</li>;
    }
    return (
      <li key={word}>
        {found && <Tick isFound={found.includes(word)} />}
        {mark ? <i data-mark={mark}>{shown}</i> : shown} <b>{!areBonus && points}</b>
      </li>
    );
  });
  const open = answers.findIndex(({ word }) => word === defined);
  if (open >= 0) {
    const meaning = (
      <li key={`${defined}?`} class="meaning">
        <Definition word={defined} />
      </li>
    );
    items.splice(open + 1, 0, meaning);
  }
  return (
    <>
      {answers.some(({ masked }) => masked) && <MaskNote />}
      <ul class="words" lang={WORDS_LANG}>
        {items}
      </ul>
    </>
  );
}

function Tick({ isFound }: { isFound: boolean }): VNode {
  return (
    <span
      class={isFound ? "tick found" : "tick missed"}
      role="img"
      aria-label={isFound ? t.found() : t.missed()}
    >
      {isFound ? "✓" : "✗"}
    </span>
  );
}

/** Keeps answers out of sight until they are asked for. */
export function FoldedAnswers(props: {
  answers: MarkedAnswer[];
  noun: "answer" | "pangram";
}): VNode {
  const { answers, noun } = props;
  const isLive = useLive();
  if (answers.length === 0) return <p>{t.noAnswers({ noun })}</p>;
  const legend = [
    noun === "answer" && answers.some(({ pangram }) => pangram) && t.pangramKey(),
    answers.some(({ common }) => !common) && t.uncommonKey(),
  ].filter(Boolean);
  return (
    <details class="answers">
      <summary>
        {noun === "answer"
          ? t.showAnswers({ count: answers.length })
          : t.showPangrams({ count: answers.length })}
      </summary>
      {legend.length > 0 && <p class="note">{legend.join(" ")}</p>}
      {isLive && SITE.hasDefinitions && <p class="note needs-script">{t.chooseWord()}</p>}
      <AnswerList answers={answers} />
    </details>
  );
}
