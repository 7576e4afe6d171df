// Masked words in the browser. Importing this file makes every masked word on the page answer to a
// click, which shows the word, and to another, which masks it again.
import { backward, dots, maskLabel } from "./masked-word.ts";

function mask(button: HTMLElement, word: string): void {
  button.textContent = dots(word);
  button.setAttribute("aria-label", maskLabel(word));
}

export function maskedWordElement(word: string): HTMLButtonElement {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "masked-word";
  button.dataset.masked = backward(word);
  mask(button, word);
  return button;
}

document.addEventListener("click", ({ target }) => {
  const button = (target as Element).closest<HTMLElement>("[data-masked]");
  if (!button) return;
  const word = backward(button.dataset.masked ?? "");
  if (button.hasAttribute("aria-label")) {
    button.textContent = word;
    button.removeAttribute("aria-label");
  } else {
    mask(button, word);
  }
});
