// The boxes that take seven letters. Each explains mistakes as they are typed, then offers the
// seven centers. Without a script, a box is a plain form that leads to the lookup page.

import { letterSet } from "../../../pipeline/rules/alphabet.ts";
import { POOL_SIZE } from "../../../pipeline/rules/bee.ts";
import { InputError } from "../../../pipeline/rules/input-error.ts";
import { parsePool, typedLetters } from "../../../pipeline/rules/typed-letters.ts";
import { capitals, SITE } from "../../setup.ts";
import { lookupUrl } from "../../urls.ts";

interface Reading {
  /** The pool, if the text is one. */
  letters?: string;
  message: string;
  /** Whether typing more cannot fix it. */
  hopeless: boolean;
}

function read(text: string): Reading {
  try {
    return { letters: parsePool(text, SITE), message: "Choose the center.", hopeless: false };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const typed = [...letterSet(typedLetters(text, SITE))];
    const hopeless = typed.length > POOL_SIZE || typed.some((one) => !SITE.alphabet.includes(one));
    return { message: error.message, hopeless };
  }
}

function centerButton(center: string): HTMLButtonElement {
  const button = document.createElement("button");
  button.setAttribute("aria-label", `Center ${capitals(center)}`);
  return Object.assign(button, { value: center, textContent: capitals(center) });
}

function wake(form: HTMLFormElement): void {
  const input = form.querySelector("input") as HTMLInputElement;
  const [help, message, centers] = ["div", "p", "div"].map((tag) => document.createElement(tag));
  help.className = "lookup-help";
  message.setAttribute("role", "status");
  help.append(message, centers);
  form.append(help);

  const explain = (submitted: boolean): Reading => {
    const text = input.value;
    const reading = read(text);
    const isWrong = reading.hopeless || (submitted && !reading.letters);
    input.setAttribute("aria-invalid", String(isWrong));
    message.className = isWrong ? "error" : "";
    message.textContent = text.trim() || submitted ? reading.message : "";
    // In the order typed, as players often begin with the center.
    const choices = reading.letters ? [...new Set(typedLetters(text, SITE))] : [];
    centers.replaceChildren(...choices.map(centerButton));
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
    const { letters } = explain(true);
    if (letters) location.assign(lookupUrl(letters, (event.submitter as HTMLButtonElement)?.value));
  });
  // In the header, the help floats over the page, so it has to get out of the way.
  if (!form.closest("header")) return;
  form.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, (event) => event.composedPath().includes(form) || dismiss());
  }
}

document.querySelectorAll<HTMLFormElement>("form.lookup").forEach(wake);
