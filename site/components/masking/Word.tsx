// A masked word is a dot for each letter, until the reader asks to see such words on this page.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { messages } from "../../messages/messages.ts";
import { capitals, WORDS_LANG } from "../../setup.ts";

const t = messages("shared");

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
  return (
    <span class="masked-word" role="img" aria-label={t.maskedWord({ length: word.length })}>
      {"•".repeat(word.length)}
    </span>
  );
}

/** Explains the dots. Only its checkbox reveals the words, so that a stray tap cannot. */
export function MaskNote(): VNode {
  return (
    <p class="note mask-note">
      {t.maskNote()}{" "}
      <label class="needs-script">
        <input
          type="checkbox"
          autocomplete="off"
          checked={useRevealed()}
          onChange={() => reveal(!isRevealed)}
        />{" "}
        {t.unmask()}
      </label>
    </p>
  );
}
