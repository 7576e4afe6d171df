import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MarkedAnswer } from "../../../pipeline/rules/bee.ts";
import { counted } from "../../../pipeline/rules/wording.ts";
import { Definition } from "../../components/definitions/Definition.tsx";
import { useLive } from "../../components/Island.tsx";
import { Masked, MaskNote } from "../../components/masking/Word.tsx";
import { SITE, WORDS_LANG } from "../../setup.ts";

/** Words with their points, and one definition at a time. */
export function AnswerList({ answers }: { answers: readonly MarkedAnswer[] }): VNode {
  const isLive = useLive();
  const [defined, setDefined] = useState("");
  const items: VNode[] = [];
  for (const { word, points, pangram, common, masked } of answers) {
    const isOpen = word === defined;
    let shown: VNode | string = masked ? <Masked word={word} /> : word;
    if (isLive && SITE.hasDefinitions && !masked) {
      shown = (
        <button type="button" aria-expanded={isOpen} onClick={() => setDefined(isOpen ? "" : word)}>
          {shown}
        </button>
      );
    }
    if (pangram) shown = <mark>{shown}</mark>;
    if (!common) shown = <i>{shown}</i>;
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

/** Keeps answers out of sight until they are asked for. */
export function FoldedAnswers({
  answers,
  noun,
}: {
  answers: MarkedAnswer[];
  noun: "answer" | "pangram";
}): VNode {
  const isLive = useLive();
  if (answers.length === 0) return <p>There are no {noun}s.</p>;
  const legend = [
    noun === "answer" && answers.some(({ pangram }) => pangram) && "Pangrams are highlighted.",
    answers.some(({ common }) => !common) && "† marks an uncommon word.",
  ].filter(Boolean);
  return (
    <details class="answers">
      <summary>
        Show {answers.length === 1 ? `the ${noun}` : `all ${counted(answers.length, noun)}`}
      </summary>
      {legend.length > 0 && <p class="note">{legend.join(" ")}</p>}
      {isLive && SITE.hasDefinitions && (
        <p class="note needs-script">Choose a word for its definition.</p>
      )}
      <AnswerList answers={answers} />
    </details>
  );
}
