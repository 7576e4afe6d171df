// Finds the chain of whatever word is typed on the chains page.
import { type JSX, render } from "preact";
import { withoutSeparators } from "../../../pipeline/rules/typed-letters.ts";
import { counted } from "../../../pipeline/rules/wording.ts";
import { useWordList } from "../../components/loading/use-word-list.ts";
import { MaskNote } from "../../components/masking/Word.tsx";
import { type TextField, useField, useOpenAtAnswer } from "../../components/use-field.ts";
import { spell } from "../../setup.ts";
import { type Finding, findChain } from "./find-chain.ts";
import { Steps } from "./Steps.tsx";

function ChainFinder({ field }: { field: TextField }): JSX.Element {
  const { text, inUse } = useField(field);
  const [list, loading] = useWordList(inUse);
  useOpenAtAnswer(field, list !== null);
  const word = withoutSeparators(spell(text));
  const finding = list && word ? findChain(word, list) : null;
  const steps = finding && "steps" in finding ? finding.steps : [];
  const isMasked = (step: string): boolean => list?.masked.has(step) ?? false;

  return (
    <>
      <p class="note" role="status" ref={loading} />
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
  switch (finding.kind) {
    case "stranger":
      return `"${finding.letter}" is not a letter of this word list.`;
    case "short":
      return "A chain starts with two letters. Keep typing.";
    case "unlisted":
      return "No chain: that is not in this word list.";
    case "chain":
      return finding.steps.length === 1
        ? "That is a two-letter word, where chains start."
        : `It has a chain of ${counted(finding.steps.length, "word")}.`;
    case "stuck":
      return finding.steps.length === 1
        ? "No chain: taking away its first or its last letter leaves no word."
        : `No chain: it shrinks only to ${counted(finding.steps[0].length, "letter")}. ` +
            "Taking away the first or the last of those leaves no word.";
  }
}

render(
  <ChainFinder field={document.querySelector("#page-form input") as HTMLInputElement} />,
  document.getElementById("chain-finder") as HTMLElement,
);
