// What one hint shows: some letters of its word, a meaning, and a question about the word.
import type { VNode } from "preact";
import type { Sense } from "../../../pipeline/artifacts/definition-shards.ts";
import type { MarkedAnswer } from "../../../pipeline/bee/answers.ts";
import { lettersShown, type MayShow, type Step } from "../../../pipeline/bee/hints/steps.ts";
import { MaskNote, useRevealed, Word } from "../../components/masking/Word.tsx";
import { messages } from "../../messages/messages.ts";
import { capitals, WORDS_LANG } from "../../setup.ts";

const t = messages("hints");
const puzzle = messages("puzzle");

interface ClueProps {
  word: string;
  /** The word as the list writes it, with any accents. */
  whole?: string;
  step: Step;
  mayShow: MayShow;
  /** Whether the player knows that the word is a pangram. */
  isPangram: boolean;
  /** Given if the word is offensive. */
  withheld?: MarkedAnswer;
}

export function Clue({ word, whole = word, step, mayShow, isPangram, withheld }: ClueProps): VNode {
  const shown = withheld && step !== "word" ? 0 : lettersShown(word, step, mayShow);
  return (
    <span class="clue">
      <b dir="auto" lang={WORDS_LANG}>
        {step === "word" ? (
          <Word word={whole} masked={withheld?.masked} />
        ) : (
          capitals(word.slice(0, shown))
        )}
        <span aria-hidden="true">{"_".repeat(word.length - shown)}</span>
      </b>{" "}
      <small>{(isPangram ? t.pangramLength : t.length)({ length: word.length })}</small>
    </span>
  );
}

export function Meaning({ sense }: { sense: Sense }): VNode {
  const { partOfSpeech, base, text } = sense;
  return (
    <p class="clue-meaning" lang={partOfSpeech ? "en" : WORDS_LANG}>
      {partOfSpeech && `${(base ? t.inflected : puzzle.sense)({ partOfSpeech })} `}
      {text}
    </p>
  );
}

/** Asks what the Times said to a word. A masked word must be revealed first. */
export function Outcome(props: { masked?: boolean; onFound(): void; onStrike(): void }): VNode {
  const isReadable = useRevealed() || !props.masked;
  return (
    <>
      {props.masked && <MaskNote />}
      {isReadable && (
        <p class="hint-outcome">
          <button type="button" class="as-link" onClick={props.onFound}>
            {t.foundIt()}
          </button>
          <button type="button" class="as-link" onClick={props.onStrike}>
            {t.refused()}
          </button>
        </p>
      )}
    </>
  );
}
