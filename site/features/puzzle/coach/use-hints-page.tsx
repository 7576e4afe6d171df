import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { checkHintsPage, isOtherPuzzle } from "../../../../pipeline/bee/hints/check-page.ts";
import { readFoundWords, readPastedWords } from "../../../../pipeline/bee/hints/found-words.ts";
import { type HintsPage, readHintsPage } from "../../../../pipeline/bee/hints/hints-page.ts";
import type { Puzzle } from "../../../../pipeline/rules/bee.ts";
import { InputError } from "../../../../pipeline/rules/input-error.ts";
import { counted } from "../../../../pipeline/rules/wording.ts";
import {
  handOverHintsPage,
  PASTED_HINTS,
  puzzleKey,
  updateStorage,
  useStored,
  useStoredJson,
} from "../../../components/storage.ts";
import { SITE } from "../../../setup.ts";
import { lookupUrl } from "../../../urls.ts";
import { joinWords } from "./paste.ts";

interface Pasted {
  /** All the parts that were pasted and passed the check. */
  page: HintsPage;
  /** What became of the last paste. */
  notice: VNode | null;
  /** Absent if there is nothing to forget. */
  forget?(): void;
}

/** Stores each pasted hints page, and any found words in it. Hints that fail the check are ignored. */
export function useHintsPage(puzzle: Puzzle): Pasted {
  const [stored, update] = useStoredJson<HintsPage>(puzzleKey(puzzle, "page"), {});
  const [text, setText] = useStored(PASTED_HINTS);
  const [notice, setNotice] = useState<VNode | null>(null);
  /** A hints page that this coach has passed on to another puzzle, and so must not read again. */
  const passedOn = useRef("");

  useLayoutEffect(() => {
    if (text === passedOn.current) return;
    passedOn.current = "";
    if (!text) return;
    setText(() => "");
    const part = readHintsPage(text, SITE);
    const taken = part && isOtherPuzzle(part, puzzle) ? "" : takeWords(text, puzzle);
    if (!part) return setNotice(<p class="note">{taken}</p>);
    try {
      const page = checkHintsPage({ ...stored, ...part }, puzzle, SITE.alphabet);
      update(() => page);
      setNotice(
        <p class="note">
          {describeParts(part)} {taken}
        </p>,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const other = isOtherPuzzle(part, puzzle) && part.puzzle;
      const handOver = (): void => {
        passedOn.current = text;
        handOverHintsPage(text);
        if (other) location.assign(lookupUrl(other.letters, other.center));
      };
      setNotice(
        <p class="note error">
          {error.message} {taken}{" "}
          {other && (
            <button type="button" class="as-link" onClick={handOver}>
              Open that puzzle
            </button>
          )}
        </p>,
      );
    }
  }, [text]);

  const forget = (): void => {
    update(() => ({}));
    setNotice(null);
  };
  return { page: stored, notice, ...(Object.keys(stored).length > 0 && { forget }) };
}

/** Adds the found words in a paste to the player's, and returns a sentence that says so. */
function takeWords(text: string, puzzle: Puzzle): string {
  const { words, leftOut = [] } = readPastedWords(text, puzzle, SITE);
  updateStorage(puzzleKey(puzzle, "found"), (stored) => {
    const known = readFoundWords(stored, puzzle, SITE).words;
    return joinWords(stored, ...words.filter((word) => !known.includes(word)));
  });
  const taken =
    words.length > 0 ? `Took ${counted(words.length, "found word")} from the paste.` : "";
  return leftOut.length > 0
    ? `${taken} Left out, as they are not among the words found: ${leftOut.join(", ")}.`
    : taken;
}

function describeParts({ points, pangrams, cells, starts }: HintsPage): string {
  const hasTotals = (points ?? pangrams) !== undefined;
  const parts = [hasTotals && "totals", cells && "grid", starts && "two-letter list"];
  const names = new Intl.ListFormat("en-GB").format(parts.flatMap((part) => part || []));
  return names ? `Using the Times's ${names}.` : "That has no grid. Copy the rest of the page too.";
}
