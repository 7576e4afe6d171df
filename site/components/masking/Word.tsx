import type { VNode } from "preact";
import { capitals, WORDS_LANG } from "../../setup.ts";
import { MASK_NOTE, maskedWordHtml } from "./masked-word.ts";

/** A word of the list in capitals, or the dots that stand for it. */
export function Word({ word, masked }: { word: string; masked: boolean }): VNode {
  return masked ? (
    <Masked word={capitals(word)} />
  ) : (
    <span lang={WORDS_LANG}>{capitals(word)}</span>
  );
}

/** The dots for a word, which is given as it should read once it is shown. */
export function Masked({ word }: { word: string }): VNode {
  return <span lang={WORDS_LANG} dangerouslySetInnerHTML={{ __html: maskedWordHtml(word) }} />;
}

/** Says what the dots are. Its box is the only way to show the words, so no stray tap does. */
export function MaskNote(): VNode {
  return (
    <p class="note mask-note">
      {MASK_NOTE}{" "}
      <label class="needs-script">
        <input type="checkbox" autocomplete="off" data-unmask /> Show offensive words
      </label>
    </p>
  );
}
