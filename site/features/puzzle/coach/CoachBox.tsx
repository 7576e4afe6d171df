// The two fields that a player types in. They store what they hold from the first keystroke, and the
// coach, which is fetched only when it is first used, reads it from there.

import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { COUNT_LABEL, readHintsPage } from "../../../../pipeline/bee/hints/hints-page.ts";
import { isBee } from "../../../../pipeline/rules/bee.ts";
import { AS_TYPED } from "../../../components/as-typed.ts";
import { useLive } from "../../../components/Island.tsx";
import { Loading, useLoaded } from "../../../components/loading/Loading.tsx";
import {
  handOverHintsPage,
  PASTED_HINTS,
  puzzleKey,
  readStorage,
  useStored,
} from "../../../components/storage.ts";
import { SITE } from "../../../setup.ts";
import type { PoolPuzzle } from "../answers.ts";
import { findPaste, joinWords, withPaste } from "./paste.ts";

export interface PlayerPoints {
  points: number;
  total: number;
}

export interface CoachProps {
  puzzle: PoolPuzzle;
  onPoints(player?: PlayerPoints): void;
}

const WORDS_LABEL = "Paste the words you found, or the Times's hints page";

export function CoachBox(props: CoachProps): VNode | null {
  const isLive = useLive();
  // A site with no coach still shows one to a reader who has words stored in it.
  const hasStoredWords = useMemo(
    () => isLive && isBee(SITE.rules) && readStorage(puzzleKey(props.puzzle, "found")) !== "",
    [isLive],
  );
  if (!SITE.hasCoach && !hasStoredWords) return null;
  return (
    <div id="coach" lang="en" class="card needs-script">
      {isLive ? (
        <Fields {...props} />
      ) : (
        <label class="field">
          {WORDS_LABEL}
          <textarea disabled />
        </label>
      )}
    </div>
  );
}

function Fields(props: CoachProps): VNode {
  const [found, updateFound] = useStored(puzzleKey(props.puzzle, "found"));
  const [total, updateTotal] = useStored(puzzleKey(props.puzzle, "total"));
  const [page] = useStored(puzzleKey(props.puzzle, "page"));
  const [hints] = useStored(puzzleKey(props.puzzle, "hints"));
  const [pasted] = useStored(PASTED_HINTS);
  const [isAsked, setAsked] = useState(false);
  const isUsed = Boolean(isAsked || found || total || page || hints || pasted);
  const coach = useLoaded(() => import("./Coach.tsx"), isUsed);
  const replaced = useRef<[number, number] | null>(null);
  const takeInput = (box: HTMLTextAreaElement, event: InputEvent): void => {
    const paste = findPaste(found, box, event, replaced.current);
    replaced.current = null;
    // A whole page is for the coach, which picks the words out of it.
    const isPage = paste && (COUNT_LABEL.test(paste.text) || readHintsPage(paste.text, SITE));
    if (isPage) handOverHintsPage(paste.text);
    if (paste) box.value = isPage ? joinWords(found) : withPaste(found, paste);
    typeWords(box.value);
  };
  const typeWords = (typed: string): void =>
    updateFound((stored) => {
      // Another tab may have added words that this one has not heard of yet. They go first, as
      // the last word may be unfinished.
      const known = new Set(`${found} ${typed}`.split(/\s+/));
      return joinWords(...stored.split(/\s+/).filter((word) => !known.has(word))) + typed;
    });
  return (
    <>
      <label class="field">
        {WORDS_LABEL}
        <textarea
          value={found}
          autocapitalize="none"
          {...AS_TYPED}
          onBeforeInput={({ currentTarget: box }) => {
            replaced.current = [box.selectionStart, box.selectionEnd];
          }}
          onInput={(event) => takeInput(event.currentTarget, event)}
        />
      </label>
      <label class="field total">
        The Times's total, if known
        <input
          value={total}
          inputMode="numeric"
          autocomplete="off"
          onInput={({ currentTarget }) => updateTotal(() => currentTarget.value)}
        />
      </label>
      {coach.value ? (
        <coach.value.Coach {...props} isAsked={isAsked} />
      ) : (
        <button type="button" class="primary" onClick={() => setAsked(true)}>
          Hint
        </button>
      )}
      <Loading of={coach} what="coach" />
    </>
  );
}
