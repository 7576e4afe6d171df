import type { JSX } from "preact";
import { Word } from "../../components/masking/Word.tsx";
import { capitals, WORDS_LANG } from "../../setup.ts";

interface Props {
  /** Shortest first. */
  steps: string[];
  isMasked?(word: string): boolean;
}

/** A chain as a pyramid, with the letter that each step adds picked out. */
export function Steps({ steps, isMasked }: Props): JSX.Element {
  return (
    <ol class="pyramid">
      {steps.map((word, i) => (
        <li key={word}>
          {isMasked?.(word) ? (
            <Word word={word} masked />
          ) : (
            <Step word={word} before={steps[i - 1]} />
          )}
        </li>
      ))}
    </ol>
  );
}

function Step({ word, before }: { word: string; before?: string }): JSX.Element {
  const added = before && (word.startsWith(before) ? word.length - 1 : 0);
  return (
    <span class="step" lang={WORDS_LANG} dir="auto" role="img" aria-label={word}>
      {[...capitals(word)].map((letter, position) => (
        <span key={position} class={position === added ? "added" : undefined}>
          {letter}
        </span>
      ))}
    </span>
  );
}
