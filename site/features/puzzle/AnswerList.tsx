import { Fragment, type VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { showDefinition } from "../../shared/definitions/show-definition.ts";
import { Markup } from "../../shared/Markup.tsx";
import { maskedWordHtml } from "../../shared/masking/masked-word.ts";
import type { MarkedAnswer } from "./answers.ts";

interface Props {
  answers: readonly MarkedAnswer[];
  /** In a browser, where a word can be asked for its definition. */
  live: boolean;
}

/** Words with their points. read-answers.ts reads this markup back. */
export function AnswerList({ answers, live }: Props): VNode {
  const [defined, setDefined] = useState<string | null>(null);
  const show = ({ word, masked }: MarkedAnswer): VNode | string => {
    if (masked) return <Markup as="span" html={maskedWordHtml(word)} />;
    if (!live) return word;
    const isOpen = word === defined;
    return (
      <button type="button" aria-expanded={isOpen} onClick={() => setDefined(isOpen ? null : word)}>
        {word}
      </button>
    );
  };
  return (
    <ul class="words">
      {answers.map((answer) => (
        <Fragment key={answer.word}>
          <li class={answer.common ? undefined : "uncommon"}>
            {answer.pangram ? <mark>{show(answer)}</mark> : show(answer)} <b>{answer.points}</b>
          </li>
          {answer.word === defined && <Definition word={defined} />}
        </Fragment>
      ))}
    </ul>
  );
}

function Definition({ word }: { word: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (box.current) showDefinition(word, box.current);
  }, [word]);
  return (
    <li class="meaning">
      <div ref={box} />
    </li>
  );
}
