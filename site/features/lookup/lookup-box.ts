// The boxes that take seven letters. Each explains mistakes as they are typed, then offers the
// seven centers. Without a script, a box is a plain form that leads to the same page.

import { POOL_SIZE } from "../../../pipeline/rules/bee.ts";
import { InputError } from "../../../pipeline/rules/input-error.ts";
import {
  parsePuzzle,
  splitCenter,
  type TypedPuzzle,
  typedLetters,
} from "../../../pipeline/rules/typed-letters.ts";
import { capitals, SITE, WORDS_LANG } from "../../setup.ts";
import { puzzleQuery } from "../../urls.ts";

interface Reading {
  /** Absent if the text is no pool. */
  puzzle?: TypedPuzzle;
  /** The different letters in the order typed, as players often begin with the center. */
  typed: string[];
  message: string;
  /** Whether typing more cannot fix it. */
  hopeless: boolean;
}

function read(text: string): Reading {
  const { rest, center } = splitCenter(text);
  const typed = [...new Set(typedLetters(`${center ?? ""} ${rest}`, SITE))];
  try {
    const puzzle = parsePuzzle(text, SITE);
    const message = puzzle.center
      ? `The center is ${capitals(puzzle.center)}.`
      : "Choose the center.";
    return { puzzle, typed, message, hopeless: false };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const hopeless = typed.length > POOL_SIZE || typed.some((one) => !SITE.alphabet.includes(one));
    return { typed, message: error.message, hopeless };
  }
}

function centerButton(center: string, isMarked: boolean): HTMLButtonElement {
  const button = document.createElement("button");
  button.setAttribute("aria-label", `Center ${capitals(center)}`);
  button.classList.toggle("marked", isMarked);
  return Object.assign(button, { value: center, textContent: capitals(center) });
}

function enhance(form: HTMLFormElement): void {
  const input = form.querySelector("input") as HTMLInputElement;
  const [help, message, centers] = ["div", "p", "div"].map((tag) => document.createElement(tag));
  help.className = "lookup-help";
  message.setAttribute("role", "status");
  help.append(message, centers);
  if (WORDS_LANG) centers.lang = WORDS_LANG;
  form.append(help);
  // From here on a retry keeps the text by itself, and the address too: see ScriptNotice.astro.
  form.removeAttribute("id");
  if (form.matches("main *") && location.href.startsWith(`${form.action}?`)) {
    input.value ||= new URLSearchParams(location.search).get("letters") ?? "";
  }

  const explain = (submitted: boolean): Reading => {
    const text = input.value;
    const reading = read(text);
    const { puzzle } = reading;
    const isWrong = reading.hopeless || (submitted && !puzzle);
    input.setAttribute("aria-invalid", String(isWrong));
    message.className = isWrong ? "error" : "";
    message.textContent = text.trim() || submitted ? reading.message : "";
    const choices = puzzle ? reading.typed : [];
    centers.replaceChildren(...choices.map((one) => centerButton(one, one === puzzle?.center)));
    return reading;
  };
  const dismiss = (): void => {
    message.replaceChildren();
    centers.replaceChildren();
  };

  input.addEventListener("input", () => explain(false));
  input.addEventListener("focus", () => explain(false));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { puzzle } = explain(true);
    if (!puzzle) return;
    const center = (event.submitter as HTMLButtonElement | null)?.value || puzzle.center;
    location.assign(`${form.action}?${puzzleQuery(puzzle.letters, center)}`);
  });
  // In the header, the help floats over the page, so it has to get out of the way.
  if (!form.closest("header")) return;
  form.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, (event) => event.composedPath().includes(form) || dismiss());
  }
}

document.querySelectorAll<HTMLFormElement>("form.lookup").forEach(enhance);
