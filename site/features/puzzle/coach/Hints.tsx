// Hints in steps, for the coach and for the game. Nothing shows until it is asked for.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  type Counts,
  countWords,
  describeCounts,
  describePlace,
} from "../../../../pipeline/bee/hints/counts.ts";
import {
  firstStep,
  type HintTarget,
  hasReached,
  lettersShown,
  meetsTarget,
  nextStep,
  type Step,
} from "../../../../pipeline/bee/hints/steps.ts";
import { tablesOfCounts } from "../../../../pipeline/bee/hints/tables.ts";
import { fetchDefinition } from "../../../components/definitions/Definition.tsx";
import { hideWord } from "../../../components/definitions/senses.ts";
import { useLoaded } from "../../../components/loading/Loading.tsx";
import { useStoredJson } from "../../../components/storage.ts";
import { capitals, SITE, WORDS_LANG } from "../../../setup.ts";
import { Grids } from "../Grids.tsx";

interface Props {
  /** Where the hints taken are stored. */
  storageKey: string;
  /** The words to hint at, the best hint first. None is found, and none is masked. */
  likely: readonly string[];
  /** Words to hint at once those run out. */
  unlikely?: readonly string[];
  /** What is left, if that is not just the likely words. */
  left?: Counts;
  /** Said under the counts. */
  children?: ComponentChildren;
  /** Whether a hint was asked for before this was loaded. */
  isAsked?: boolean;
  /** If given, the player may say that the Times refused a word. */
  onStrike?(word: string): void;
}

interface Taken {
  /** The last step taken for each word. */
  steps: Record<string, Step>;
  /** What was last asked for, and the word that answered, or "" if none did. */
  target: HintTarget;
  word: string;
  showsCounts: boolean;
}

const NONE_TAKEN: Taken = { steps: {}, target: "", word: "", showsCounts: false };

const STEP_LABELS: Partial<Record<Step, string>> = {
  definition: "Definition",
  word: "Show the word",
};

export function Hints(props: Props): VNode {
  const { storageKey, likely, unlikely = [], left = countWords(likely), onStrike } = props;
  const [taken, update] = useStoredJson(storageKey, NONE_TAKEN);
  const mainButton = useRef<HTMLButtonElement>(null);
  const words = [...likely, ...unlikely];
  const stepOf = (word: string): Step | undefined =>
    Object.hasOwn(taken.steps, word) ? taken.steps[word] : undefined;
  const word = words.includes(taken.word) ? taken.word : "";
  const step = stepOf(word);
  // It is fetched ahead. A word with none, or a player with no network, goes on to the next step.
  const defined = useLoaded(() => fetchDefinition(word), SITE.hasDefinitions && word);
  const [meaning] = defined.isLoading ? [] : hideWord(word, defined.value?.senses ?? []);
  const next = step && nextStep(word, step, meaning !== undefined);
  const earlier = words.filter((other) => other !== word && stepOf(other));

  const show = (
    target: HintTarget,
    chosen = "",
    to = stepOf(chosen) ?? firstStep(target),
  ): void => {
    update((now) => {
      const steps = chosen ? { ...now.steps, [chosen]: to } : now.steps;
      return { ...now, target, word: chosen, steps };
    });
    // The button that was pressed may be gone, or a screen away from the hint.
    mainButton.current?.focus({ preventScroll: true });
    requestAnimationFrame(() =>
      mainButton.current?.closest(".hint")?.scrollIntoView({ block: "nearest" }),
    );
  };
  /** Asking again for the same thing moves on to the next word that has something left to tell. */
  const ask = (target: HintTarget): void => {
    const fitting = words.filter((other) => meetsTarget(other, target));
    const after = fitting.slice(target === taken.target ? fitting.indexOf(word) + 1 : 0);
    show(target, [...after, ...fitting].find((other) => stepOf(other) !== "word") ?? fitting[0]);
  };
  const askAnother = (): void => ask(word && taken.target !== "pangram" ? taken.target : "any");
  const strike = (): void => {
    onStrike?.(word);
    show("");
  };
  useEffect(() => {
    if (props.isAsked) ask("any");
  }, [props.isAsked]);
  const isUnanswered =
    taken.target && !taken.word && !words.some((other) => meetsTarget(other, taken.target));

  return (
    <div class="hint-steps">
      <div class="hint">
        <div role="status">
          {step && <Clue word={word} step={step} isPangram={taken.target === "pangram"} />}
          {step && !likely.includes(word) && <p class="note">This one is a long shot.</p>}
          {step && meaning && hasReached(step, "definition") && (
            <p class="clue-meaning">{meaning}</p>
          )}
          {step === "word" && onStrike && (
            <button type="button" class="as-link" onClick={strike}>
              The Times refused it
            </button>
          )}
          {isUnanswered && <p>{whyNoHint(taken.target, left)}</p>}
        </div>
        <div class="cluster">
          <button
            type="button"
            class="primary"
            ref={mainButton}
            onClick={() => (next ? show(taken.target, word, next) : ask("any"))}
          >
            {next ? (STEP_LABELS[next] ?? "More letters") : word ? "Next hint" : "Hint"}
          </button>
          {next && (
            <button type="button" onClick={askAnother}>
              Another
            </button>
          )}
          <button type="button" onClick={() => ask("pangram")}>
            Pangram
          </button>
        </div>
      </div>
      <details
        class="left"
        open={taken.showsCounts}
        onToggle={({ currentTarget: { open } }) => {
          if (open !== taken.showsCounts) update((now) => ({ ...now, showsCounts: open }));
        }}
      >
        <summary>What is left</summary>
        <p>{describeCounts(left)}</p>
        {props.children}
        {left.words > 0 && <p class="note">Choose a count for a hint.</p>}
        <div class="counts">
          <Grids tables={tablesOfCounts(left)} name="Words left" onChoose={ask} />
        </div>
      </details>
      {earlier.length > 0 && (
        <details>
          <summary>Earlier hints</summary>
          <div class="cluster">
            {earlier.map((other) => (
              <button type="button" key={other} onClick={() => show("any", other)}>
                <Clue word={other} step={taken.steps[other]} />
              </button>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

function whyNoHint(target: HintTarget, left: Counts): string {
  if (target === "any") return left.words ? "We know none of the words left." : "No word is left.";
  if (target !== "pangram") return `We know no word for ${describePlace(target, capitals)}.`;
  return left.pangrams ? "A pangram is left, but we do not know it." : "No pangram is left.";
}

interface ClueProps {
  word: string;
  step: Step;
  /** Whether the player knows that it is one. */
  isPangram?: boolean;
}

function Clue({ word, step, isPangram }: ClueProps): VNode {
  const shown = lettersShown(word, step);
  return (
    <span class="clue">
      <b lang={WORDS_LANG}>
        {capitals(word).slice(0, shown)}
        <span aria-hidden="true">{"_".repeat(word.length - shown)}</span>
      </b>{" "}
      <small>
        {word.length} letters{isPangram && ", a pangram"}
      </small>
    </span>
  );
}
