// Finds the chain of whatever word is typed on the chains page.

import type { JSX } from "preact";
import { withoutSeparators } from "../../../pipeline/rules/typed-letters.ts";
import { AS_TYPED } from "../../components/as-typed.ts";
import { Loading } from "../../components/loading/Loading.tsx";
import { MaskNote } from "../../components/masking/Word.tsx";
import { useField } from "../../components/use-field.ts";
import { messages } from "../../messages/messages.ts";
import { SITE, spell, WORDS_LANG } from "../../setup.ts";
import { type Finding, findChain } from "./find-chain.ts";
import { Steps } from "./Steps.tsx";

const t = messages("chains");

export function Finder(): JSX.Element {
  const { text, list, attributes } = useField<HTMLInputElement>("word");
  const word = withoutSeparators(spell(text));
  const finding = list.value && word ? findChain(word, { ...SITE, ...list.value }) : null;
  const steps = finding && "steps" in finding ? finding.steps : [];
  const isMasked = (step: string): boolean => list.value?.masked.has(step) ?? false;
  return (
    <>
      <label class="field">
        {t.anyWord()}
        <input
          {...attributes}
          lang={WORDS_LANG}
          dir="auto"
          aria-describedby="chain-outcome"
          autocapitalize="none"
          {...AS_TYPED}
        />
      </label>
      <Loading of={list} />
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
  if (!("steps" in finding)) return t[finding.kind](finding);
  return t[finding.kind]({ count: finding.steps.length, length: finding.steps[0].length });
}
