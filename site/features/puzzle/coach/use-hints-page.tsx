import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { checkHintsPage, isOtherPuzzle } from "../../../../pipeline/bee/hints/check-page.ts";
import { type HintsPage, readHintsPage } from "../../../../pipeline/bee/hints/hints-page.ts";
import type { Puzzle } from "../../../../pipeline/rules/bee.ts";
import { InputError } from "../../../../pipeline/rules/input-error.ts";
import {
  handOverHintsPage,
  PASTED_HINTS,
  puzzleKey,
  useStored,
  useStoredJson,
} from "../../../components/storage.ts";
import { SITE } from "../../../setup.ts";
import { lookupUrl } from "../../../urls.ts";

interface Pasted {
  /** All the parts that were pasted and passed the check. */
  page: HintsPage;
  /** What became of the last paste. */
  notice: VNode | null;
  /** Absent if there is nothing to forget. */
  forget?(): void;
}

/** Takes each hints page that is handed over. One that is wrong changes nothing. */
export function useHintsPage(puzzle: Puzzle): Pasted {
  const [stored, update] = useStoredJson<HintsPage>(puzzleKey(puzzle, "page"), {});
  const [text, setText] = useStored(PASTED_HINTS);
  const [notice, setNotice] = useState<VNode | null>(null);
  /** What this coach has handed over itself, and must not take back. */
  const passedOn = useRef("");

  useLayoutEffect(() => {
    if (text === passedOn.current) return;
    passedOn.current = "";
    if (!text) return;
    setText(() => "");
    const part = readHintsPage(text, SITE) ?? {};
    try {
      const page = checkHintsPage({ ...stored, ...part }, puzzle, SITE.alphabet);
      update(() => page);
      setNotice(<p class="note">{describeParts(part)}</p>);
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
          {error.message}{" "}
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

function describeParts({ points, pangrams, cells, starts }: HintsPage): string {
  const hasTotals = (points ?? pangrams) !== undefined;
  const parts = [hasTotals && "totals", cells && "grid", starts && "two-letter list"];
  const names = new Intl.ListFormat("en-GB").format(parts.flatMap((part) => part || []));
  return names ? `Using the Times's ${names}.` : "That has no grid. Copy the rest of the page too.";
}
