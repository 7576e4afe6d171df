// Hints in steps, for the coach and for the game. Nothing shows until it is asked for.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  type Sense,
  UNFIT_STARTS_PATH,
  type UnfitStarts,
} from "../../../pipeline/artifacts/definition-shards.ts";
import type { MarkedAnswer } from "../../../pipeline/bee/answers.ts";
import { type Counts, countWords } from "../../../pipeline/bee/hints/counts.ts";
import {
  firstStep,
  type HintTarget,
  hasReached,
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
import { SITE } from "../../setup.ts";
import { fileUrl } from "../../urls.ts";
import { describeSlot, Grids } from "./Grids.tsx";
import { Clue, Meaning, Outcome } from "./HintParts.tsx";

const t = messages("hints");
const puzzle = messages("puzzle");

interface Props {
  /** Where the hints taken are stored. */
  storageKey: string;
  /** The words to hint at, the best hint first. None is found. */
  likely: readonly string[];
  /** Long shots, to hint at once those run out. */
  unlikely?: readonly string[];
  /** A hint for one of these shows no letter and no clue, until the player asks for the word. */
  offensive?: readonly MarkedAnswer[];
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
  /** If given, the player may say that the Times accepted a word, or refused it. */
  onFound?(word: string): void;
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
  } = props;
  const [taken, update] = useStoredJson(storageKey, NONE_TAKEN);
  const mainButton = useRef<HTMLButtonElement>(null);
  const words = [...likely, ...unlikely];
  const stepOf = (word: string): Step | undefined =>
    Object.hasOwn(taken.steps, word) ? taken.steps[word] : undefined;
  const word = words.includes(taken.word) ? taken.word : "";
  const step = stepOf(word);
  const offensiveOf = (word: string): MarkedAnswer | undefined =>
    props.offensive?.find((answer) => answer.word === word);
  const withheld = offensiveOf(word);
  const sense = useSense(withheld ? "" : word);
  // Until this file has come, no hint shows more than two letters.
  const unfit = useLoaded(
    () => fetchJson<UnfitStarts>(fileUrl(UNFIT_STARTS_PATH)),
    Object.keys(taken.steps).length > 0,
  );
  const mayShow: MayShow = (start) => unfit.value?.starts.includes(start) === false;
  const stepAfter = (step: Step): Step | null => {
    if (withheld) return step === "word" ? null : "word";
    return nextStep(word, step, sense !== undefined, mayShow);
  };
  const next = step && stepAfter(step);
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
  const settle = (tell: Props["onFound"]) => (): void => {
    tell?.(word);
    show("");
  };
  useEffect(() => {
    if (props.isAsked) ask("any");
  }, [props.isAsked]);
  const clueOf = (word: string, isPangram = false): VNode => (
    <Clue
      word={word}
      whole={props.spellingOf?.(word)}
      step={taken.steps[word]}
      mayShow={mayShow}
      isPangram={isPangram}
      withheld={offensiveOf(word)}
    />
  );
  const newHintLabel = word ? t.nextHint() : t.hint();
  const isUnanswered =
    taken.target &&
    !taken.word &&
    !words.some((other) => meetsTarget(other, taken.target, SITE.rules));

  return (
    <div class="hint-steps">
      <div class="hint">
        <div role="status">
          {step && clueOf(word, taken.target === "pangram")}
          {withheld && next && <p class="note">{t.withheld()}</p>}
          {step && !likely.includes(word) && <p class="note">{t.longShot()}</p>}
          {step && sense && hasReached(step, "definition") && <Meaning sense={sense} />}
          {step === "word" && props.onStrike && (
            <Outcome
              masked={withheld?.masked}
              onFound={settle(props.onFound)}
              onStrike={settle(props.onStrike)}
            />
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
                {clueOf(other)}
              </button>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

/** The definition is fetched before it is asked for. If there is none, that step is skipped. */
function useSense(word: string): Sense | undefined {
  const defined = useLoaded(() => fetchDefinition(word), SITE.hasDefinitions && word);
  return defined.isLoading || !word ? undefined : clueFor(word, defined.value?.senses ?? []);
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
