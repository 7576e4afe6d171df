import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withoutSeparators } from "../../../pipeline/rules/typed-letters.ts";
import { counted } from "../../../pipeline/rules/wording.ts";
import { useParameter } from "../../browser/use-parameter.ts";
import { useWordList } from "../../browser/use-word-list.ts";
import { spell } from "../../setup.ts";
import { type Finding, findChain } from "./find-chain.ts";
import { Steps } from "./Steps.tsx";

export function ChainFinder(): JSX.Element {
  const [text, setText] = useParameter("word");
  const [focused, setFocused] = useState(false);
  const [list, loading] = useWordList(focused || text !== "");
  const word = withoutSeparators(spell(text));
  const finding = list && word ? findChain(word, list) : null;

  return (
    <>
      <label class="field">
        Any word
        <input
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onFocus={() => setFocused(true)}
          aria-describedby="chain-outcome"
          autocapitalize="none"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
        />
      </label>
      <p class="note" role="status" ref={loading} />
      <p id="chain-outcome" role="status">
        {finding && explain(finding)}
      </p>
      {list && finding && "steps" in finding && (
        <Steps steps={finding.steps} isMasked={(step) => list.masked.has(step)} />
      )}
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
