// Finds the chain of whatever word is typed on the chains page.
import type { JSX } from "preact";
import { withoutSeparators } from "../../../pipeline/rules/typed-letters.ts";
import { counted } from "../../../pipeline/rules/wording.ts";
import { Loading } from "../../components/loading/Loading.tsx";
import { MaskNote } from "../../components/masking/Word.tsx";
import { useField } from "../../components/use-field.ts";
import { SITE, spell, WORDS_LANG } from "../../setup.ts";
import { type Finding, findChain } from "./find-chain.ts";
import { Steps } from "./Steps.tsx";

export function Finder(): JSX.Element {
  const { text, list, attributes } = useField<HTMLInputElement>("word");
  const word = withoutSeparators(spell(text));
  const finding = list.value && word ? findChain(word, { ...SITE, ...list.value }) : null;
  const steps = finding && "steps" in finding ? finding.steps : [];
  const isMasked = (step: string): boolean => list.value?.masked.has(step) ?? false;
  return (
    <>
      <label class="field">
        Any word
        <input
          {...attributes}
          lang={WORDS_LANG}
          dir="auto"
          aria-describedby="chain-outcome"
          autocapitalize="none"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
        />
      </label>
      <Loading of={list} what="the words" />
      <p id="chain-outcome" role="status">
        {finding && explain(finding)}
      </p>
      {steps.length > 0 && <Steps steps={steps} isMasked={isMasked} />}
      {steps.some(isMasked) && <MaskNote />}
    </>
  );
}

/** The sentence names no word, as any of them may be masked. */
function explain(finding: Finding): string {
  if (finding.kind === "stranger") return `"${finding.letter}" is not a letter of this word list.`;
  if (!("steps" in finding))
    return finding.kind === "short"
      ? "A chain starts with two letters. Keep typing."
      : "No chain: that is not in this word list.";
  const { kind, steps } = finding;
  if (kind === "chain")
    return steps.length === 1
      ? "That is a two-letter word, where chains start."
      : `It has a chain of ${counted(steps.length, "word")}.`;
  return steps.length === 1
    ? "No chain: taking away its first or its last letter leaves no word."
    : `No chain: it shrinks only to ${counted(steps[0].length, "letter")}. Taking away the first or the last of those leaves no word.`;
}
