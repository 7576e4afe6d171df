// A hint gives a word away in steps: its length, more letters, a clue, and then the word.
import { isPangram, type Rules } from "../../rules/bee.ts";
import { cellOf, startOf } from "./counts.ts";

/** In order. Their names are stored in the player's browser. */
const STEPS = ["length", "start", "half", "definition", "word"] as const;

export type Step = (typeof STEPS)[number];

/** What a hint is asked for: `any`, `pangram`, a cell or a start. */
export type HintTarget = string;

export function meetsTarget(word: string, target: HintTarget, rules: Rules): boolean {
  if (target === "pangram") return isPangram(word, rules);
  return target === "any" || target === cellOf(word) || target === startOf(word);
}

/** A player who names a cell or a start knows the first letter, so the first hint shows two. */
export function firstStep(target: HintTarget): Step {
  return target === "any" || target === "pangram" ? "length" : "start";
}

export function hasReached(step: Step, other: Step): boolean {
  return STEPS.indexOf(step) >= STEPS.indexOf(other);
}

/** Whether a hint may show these first letters of a word. JEWEL may not be shown as JEW__. */
export type MayShow = (start: string) => boolean;

/** Two letters are never held back: the two-letter list shows them anyway. */
export function lettersShown(word: string, step: Step, mayShow: MayShow): number {
  if (step === "word") return word.length;
  if (step === "length") return 1;
  let shown = step === "start" ? 2 : Math.max(2, Math.ceil(word.length / 2));
  while (shown > 2 && !mayShow(word.slice(0, shown))) shown--;
  return Math.min(shown, word.length - 1);
}

/** The next step that says something new, or null after the word. */
export function nextStep(
  word: string,
  step: Step,
  hasClue: boolean,
  mayShow: MayShow,
): Step | null {
  const isNew = (next: Step): boolean =>
    next === "definition"
      ? hasClue
      : lettersShown(word, next, mayShow) > lettersShown(word, step, mayShow);
  return STEPS.slice(STEPS.indexOf(step) + 1).find(isNew) ?? null;
}
