import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type MarkedAnswer, spelled } from "../../../pipeline/bee/answers.ts";
import { Definition } from "../../components/definitions/Definition.tsx";
import { useLive } from "../../components/Island.tsx";
import { Masked, MaskNote } from "../../components/masking/Word.tsx";
import { messages } from "../../messages/messages.ts";
import { SITE, WORDS_LANG } from "../../setup.ts";

const t = messages("puzzle");

/** Words with their points, and one definition at a time. Given those `found`, it marks each word. */
export function AnswerList({
  answers,
  found,
}: {
  answers: readonly MarkedAnswer[];
  found?: readonly string[];
}): VNode {
  const isLive = useLive();
  const [defined, setDefined] = useState("");
  const items: VNode[] = [];
  for (const answer of answers) {
    const { word, points, masked } = answer;
    const isOpen = word === defined;
    let shown: VNode | string = masked ? <Masked word={spelled(answer)} /> : spelled(answer);
    if (isLive && SITE.hasDefinitions && !masked) {
      shown = (
        <button type="button" aria-expanded={isOpen} onClick={() => setDefined(isOpen ? "" : word)}>
          {shown}
        </button>
      );
    }
    if (answer.pangram) shown = <mark>{shown}</mark>;
    if (!answer.common) shown = <i>{shown}</i>;
    if (found)
      shown = (
        <>
          <Tick isFound={found.includes(word)} />
          {shown}
        </>
      );
    // A tag around the points would add a tenth to the whole site, so only a script sets them apart.
    items.push(
      <li key={word}>
        {shown}
        {isLive ? (
          <>
            {" "}
            <b>{points}</b>
          </>
        ) : (
          ` ${points}`
        )}
      </li>,
    );
    if (isOpen)
      items.push(
        <li key={`${word}?`} class="meaning">
          <Definition word={word} />
        </li>,
      );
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
export function FoldedAnswers({
  answers,
  noun,
}: {
  answers: MarkedAnswer[];
  noun: "answer" | "pangram";
}): VNode {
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
