// The Times's hints page may be pasted into any box on the site. It goes to its puzzle's coach.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readHintsPage } from "../../../pipeline/bee/hints/hints-page.ts";
import { handOverHintsPage } from "../../components/storage.ts";
import { SITE } from "../../setup.ts";
import { lookupUrl } from "../../urls.ts";

const LACKS_LETTERS =
  "That part of the hints page lacks the letters. Look up the puzzle's seven letters, and it will be used there.";

export function PasteNotice(): VNode {
  const [notice, setNotice] = useState("");
  /** Passes a hints page on to the coach. Returns false if the text is not a hints page. */
  const take = (
    text: string | null | undefined,
    box: Element,
    go = "assign" as "assign" | "replace",
  ): boolean => {
    const page = text && box.matches("input, textarea") && readHintsPage(text, SITE);
    if (!page) return false;
    const { puzzle, fault } = page;
    const isAwaited = puzzle || document.getElementById("coach");
    if (isAwaited || !fault) handOverHintsPage(text);
    if (puzzle && !box.closest("#coach")) location[go](lookupUrl(puzzle.letters, puzzle.center));
    const problem = fault ? `That hints page cannot be used. ${fault}` : LACKS_LETTERS;
    setNotice(isAwaited ? "" : problem);
    return true;
  };
  useEffect(() => {
    const intercept = (event: Event, text?: string | null): unknown =>
      take(text, event.target as Element) && event.preventDefault();
    addEventListener("paste", (event) => intercept(event, event.clipboardData?.getData("text")));
    // Text that is dropped, or that a phone's keyboard offers from the clipboard, makes no paste event.
    addEventListener("beforeinput", (event) => intercept(event, event.data));
    // A hints page pasted before this script came is still in its box, or was submitted to the
    // address.
    const sent = new URLSearchParams(location.search).get("letters");
    for (const box of document.querySelectorAll<HTMLInputElement>(".lookup input")) {
      if (take(box.value || sent, box, "replace")) box.value = "";
    }
  }, []);
  return (
    <p class="paste-notice" role="status">
      {notice}
    </p>
  );
}
