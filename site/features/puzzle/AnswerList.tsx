import type { VNode } from "preact";
import type { MarkedAnswer } from "../../../pipeline/rules/bee.ts";
import { counted } from "../../../pipeline/rules/wording.ts";
import { MaskNote } from "../../components/masking/Word.tsx";
import { WORDS_LANG } from "../../setup.ts";
import { answersHtml, toggleDefinition } from "./answers-html.ts";
import { packAnswers } from "./page-data.ts";

interface Props {
  answers: readonly MarkedAnswer[];
  /** Whether a word can be asked for its definition, as it can in a browser. */
  live?: boolean;
}

/** Words with their points. */
export function AnswerList({ answers, live = true }: Props): VNode {
  return (
    <>
      {answers.some(({ masked }) => masked) && <MaskNote />}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the clicks are those of the buttons inside */}
      <ul
        class="words"
        lang={WORDS_LANG}
        onClick={live ? toggleDefinition : undefined}
        dangerouslySetInnerHTML={{ __html: answersHtml(answers, live) }}
      />
    </>
  );
}

/** Keeps answers out of sight until they are asked for, and carries them for the page's script. */
export function FoldedAnswers({ answers, noun }: Props & { noun: "answer" | "pangram" }): VNode {
  if (answers.length === 0) return <p>There are no {noun}s.</p>;
  const legend = [
    noun === "answer" && answers.some(({ pangram }) => pangram) && "Pangrams are highlighted.",
    answers.some(({ common }) => !common) && "† marks an uncommon word.",
  ].filter(Boolean);
  return (
    <details class="answers" data-answers={packAnswers(answers)}>
      <summary>
        Show {answers.length === 1 ? `the ${noun}` : `all ${counted(answers.length, noun)}`}
      </summary>
      {legend.length > 0 && <p class="note">{legend.join(" ")}</p>}
      <AnswerList answers={answers} live={false} />
    </details>
  );
}
