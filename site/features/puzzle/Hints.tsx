// Hints in steps, for the coach and for the game. Nothing shows until it is asked for.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  type Sense,
  UNFIT_STARTS_PATH,
  type UnfitStarts,
} from "../../../pipeline/artifacts/definition-shards.ts";
import { type Counts, countWords } from "../../../pipeline/bee/hints/counts.ts";
import {
  firstStep,
  type HintTarget,
  hasReached,
  lettersShown,
  type MayShow,
  meetsTarget,
  nextStep,
  type Step,
} from "../../../pipeline/bee/hints/steps.ts";
import { tablesOfCounts } from "../../../pipeline/bee/hints/tables.ts";
import { fetchDefinition } from "../../components/definitions/Definition.tsx";
import { clueFor } from "../../components/definitions/senses.ts";
import { fetchJson } from "../../components/loading/fetch-data.ts";
import { useLoaded } from "../../components/loading/Loading.tsx";
import { useStoredJson } from "../../components/storage.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, SITE, WORDS_LANG } from "../../setup.ts";
import { fileUrl } from "../../urls.ts";
import { describeSlot, Grids } from "./Grids.tsx";

const t = messages("hints");
const puzzle = messages("puzzle");

interface Props {
  /** Where the hints taken are stored. */
  storageKey: string;
  /** The words to hint at, the best hint first. None is found, and none is offensive. */
  likely: readonly string[];
  /** Words to hint at once those run out. */
  unlikely?: readonly string[];
  /** The counts of what is left to find. By default, they count the likely words. */
  left?: Counts;
  /** Which of those counts are known, and not estimated. */
  exact?: Record<"points" | "pangrams", boolean>;
  /** False if no pangram is among the words that count, found or not. */
  hasPangram?: boolean;
  /** How the list writes a word. */
  spellingOf?(word: string): string;
  /** A note to show under the counts. */
  children?: ComponentChildren;
  /** Whether the player pressed Hint before this component had loaded. */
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
  definition: t.definition(),
  word: t.showWord(),
};

export function Hints(props: Props): VNode {
  const {
    storageKey,
    likely,
    unlikely = [],
    left = countWords(likely, SITE.rules),
    hasPangram = true,
    onStrike,
  } = props;
  const [taken, update] = useStoredJson(storageKey, NONE_TAKEN);
  const mainButton = useRef<HTMLButtonElement>(null);
  const words = [...likely, ...unlikely];
  const stepOf = (word: string): Step | undefined =>
    Object.hasOwn(taken.steps, word) ? taken.steps[word] : undefined;
  const word = words.includes(taken.word) ? taken.word : "";
  const step = stepOf(word);
  // The definition is fetched before it is asked for. If there is none, that step is skipped.
  const defined = useLoaded(() => fetchDefinition(word), SITE.hasDefinitions && word);
  const sense = defined.isLoading ? undefined : clueFor(word, defined.value?.senses ?? []);
  // Until this file has come, no hint shows more than two letters.
  const unfit = useLoaded(
    () => fetchJson<UnfitStarts>(fileUrl(UNFIT_STARTS_PATH)),
    Object.keys(taken.steps).length > 0,
  );
  const mayShow: MayShow = (start) => unfit.value?.starts.includes(start) === false;
  const next = step && nextStep(word, step, sense !== undefined, mayShow);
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
    const fitting = words.filter((other) => meetsTarget(other, target, SITE.rules));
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
  const newHintLabel = word ? t.nextHint() : t.hint();
  const isUnanswered =
    taken.target &&
    !taken.word &&
    !words.some((other) => meetsTarget(other, taken.target, SITE.rules));

  return (
    <div class="hint-steps">
      <div class="hint">
        <div role="status">
          {step && (
            <Clue
              word={word}
              whole={props.spellingOf?.(word)}
              step={step}
              mayShow={mayShow}
              isPangram={taken.target === "pangram"}
            />
          )}
          {step && !likely.includes(word) && <p class="note">{t.longShot()}</p>}
          {step && sense && hasReached(step, "definition") && <Meaning sense={sense} />}
          {step === "word" && onStrike && (
            <button type="button" class="as-link" onClick={strike}>
              {t.refused()}
            </button>
          )}
          {isUnanswered && <p>{whyNoHint(taken.target, left, props.exact)}</p>}
        </div>
        <div class="cluster">
          <button
            type="button"
            class="primary"
            ref={mainButton}
            onClick={() => (next ? show(taken.target, word, next) : ask("any"))}
          >
            {next ? (STEP_LABELS[next] ?? t.moreLetters()) : newHintLabel}
          </button>
          {next && (
            <button type="button" onClick={askAnother}>
              {t.another()}
            </button>
          )}
          {hasPangram && (
            <button type="button" onClick={() => ask("pangram")}>
              {t.pangram()}
            </button>
          )}
        </div>
      </div>
      <details
        class="left"
        open={taken.showsCounts}
        onToggle={({ currentTarget: { open } }) => {
          if (open !== taken.showsCounts) update((now) => ({ ...now, showsCounts: open }));
        }}
      >
        <summary>{t.left()}</summary>
        <p>
          {puzzle.counts({ words: left.words, points: left.points, pangrams: left.pangrams })}
          {SITE.rules.reuse &&
            left.pangrams > 0 &&
            left.perfect !== null &&
            ` ${puzzle.perfect({ count: left.perfect })}`}
        </p>
        {props.children}
        {left.words > 0 && <p class="note">{t.chooseCount()}</p>}
        <div class="counts">
          <Grids tables={tablesOfCounts(left)} name={t.wordsLeft()} onChoose={ask} />
        </div>
      </details>
      {earlier.length > 0 && (
        <details>
          <summary>{t.earlier()}</summary>
          <div class="cluster">
            {earlier.map((other) => (
              <button type="button" key={other} onClick={() => show("any", other)}>
                <Clue
                  word={other}
                  whole={props.spellingOf?.(other)}
                  step={taken.steps[other]}
                  mayShow={mayShow}
                />
              </button>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

function Meaning({ sense }: { sense: Sense }): VNode {
  const { partOfSpeech, base, text } = sense;
  return (
    <p class="clue-meaning" lang={partOfSpeech ? "en" : WORDS_LANG}>
      {partOfSpeech && `${(base ? t.inflected : puzzle.sense)({ partOfSpeech })} `}
      {text}
    </p>
  );
}

/** Claims that no word is left only if the counts are exact. */
function whyNoHint(
  target: HintTarget,
  left: Counts,
  exact = { points: true, pangrams: true },
): string {
  if (exact.points && left.points === 0) return t.noWordLeft();
  if (target === "any") return t.noWordKnown();
  if (target !== "pangram") return t.noWordFor({ slot: describeSlot(target) });
  if (left.pangrams > 0) return t.unknownPangram();
  return exact.pangrams ? t.noPangramLeft() : t.noPangramKnown();
}

interface ClueProps {
  word: string;
  /** The word as the list writes it, with any accents. */
  whole?: string;
  step: Step;
  mayShow: MayShow;
  /** Whether the player knows that the word is a pangram. */
  isPangram?: boolean;
}

function Clue({ word, whole = word, step, mayShow, isPangram }: ClueProps): VNode {
  const shown = lettersShown(word, step, mayShow);
  return (
    <span class="clue">
      <b dir="auto" lang={WORDS_LANG}>
        {capitals(step === "word" ? whole : word.slice(0, shown))}
        <span aria-hidden="true">{"_".repeat(word.length - shown)}</span>
      </b>{" "}
      <small>{(isPangram ? t.pangramLength : t.length)({ length: word.length })}</small>
    </span>
  );
}
