// The two fields that a player types in. They store what they hold from the first keystroke, so
// nothing is lost if the coach is slow to load, and the coach reads it from there. Each function
// gives another, which brings its field up to date with what is stored.
import { readHintsPage } from "../../../../pipeline/bee/hints/hints-page.ts";
import type { Puzzle } from "../../../../pipeline/rules/bee.ts";
import {
  handOverHintsPage,
  puzzleKey,
  readStorage,
  updateStorage,
} from "../../../components/storage.ts";
import { SITE } from "../../../setup.ts";

type Field = HTMLInputElement | HTMLTextAreaElement;

export function bindWords(field: HTMLTextAreaElement, puzzle: Puzzle): () => void {
  Object.assign(field, { disabled: false, autocapitalize: "none", spellcheck: false });
  field.setAttribute("autocorrect", "off");
  // A list pasted at the end must not run into the word that is there.
  field.addEventListener("paste", ({ clipboardData }) => {
    const pasted = clipboardData?.getData("text") ?? "";
    const isJoined = /\S$/.test(field.value) && field.selectionStart === field.value.length;
    if (!isJoined || !/^\S{4}/.test(pasted) || readHintsPage(pasted, SITE)) return;
    field.setRangeText(" ", field.value.length, field.value.length, "end");
  });
  return bind(field, puzzleKey(puzzle, "found"), (typed, shown, stored) => {
    // Another tab may have added words that this one has not heard of yet.
    const known = new Set(`${shown} ${typed}`.split(/\s+/));
    return [typed, ...stored.split(/\s+/).filter((word) => word && !known.has(word))].join(" ");
  });
}

export function bindTotal(field: HTMLInputElement, puzzle: Puzzle): () => void {
  return bind(field, puzzleKey(puzzle, "total"), (typed) => typed);
}

function bind(
  field: Field,
  key: string,
  merge: (typed: string, shown: string, stored: string) => string,
): () => void {
  let shown = "";
  field.dataset.takesHints = "";
  // A phone's keyboard may paste with no paste event.
  field.addEventListener("beforeinput", (event) => {
    const { data } = event as InputEvent;
    if (!data || !readHintsPage(data, SITE)) return;
    event.preventDefault();
    handOverHintsPage(data);
  });
  field.addEventListener("input", () => {
    updateStorage(key, (stored) => merge(field.value, shown, stored));
  });
  return () => {
    shown = readStorage(key);
    if (field.value !== shown) field.value = shown;
  };
}
