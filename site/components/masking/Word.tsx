// A masked word is a dot for each letter, until the reader asks to see such words on this page.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../../pipeline/rules/wording.ts";
import { capitals, WORDS_LANG } from "../../setup.ts";

let isRevealed = false;
const watchers = new Set<(isRevealed: boolean) => void>();

export function useRevealed(): boolean {
  const [, watcher] = useState(isRevealed);
  useLayoutEffect(() => {
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, []);
  return isRevealed;
}

function reveal(isWanted: boolean): void {
  isRevealed = isWanted;
  for (const watcher of watchers) watcher(isWanted);
}

/** A word of the list in capitals, or the dots that stand for it. */
export function Word({ word, masked }: { word: string; masked?: boolean }): VNode {
  return <bdi lang={WORDS_LANG}>{masked ? <Masked word={capitals(word)} /> : capitals(word)}</bdi>;
}

export function Masked({ word }: { word: string }): VNode {
  if (useRevealed()) return <span>{word}</span>;
  const label = `Offensive word of ${counted(word.length, "letter")}, masked`;
  return (
    <span class="masked-word" role="img" aria-label={label}>
      {"•".repeat(word.length)}
    </span>
  );
}

/** Says what the dots are. Its box is the only way to show the words, so no stray tap does. */
export function MaskNote(): VNode {
  return (
    <p class="note mask-note">
      Dots hide an offensive word.{" "}
      <label class="needs-script">
        <input
          type="checkbox"
          autocomplete="off"
          checked={useRevealed()}
          onChange={() => reveal(!isRevealed)}
        />{" "}
        Show offensive words
      </label>
    </p>
  );
}
