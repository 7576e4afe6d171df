// Makes every masked word on the page answer to a click, which shows the word, and to another,
// which masks it again.
import { backward, dots, maskLabel } from "./masked-word.ts";

document.addEventListener("click", ({ target }) => {
  const button = (target as Element).closest<HTMLElement>("[data-masked]");
  if (!button) return;
  const word = backward(button.dataset.masked ?? "");
  const wasMasked = button.hasAttribute("aria-label");
  button.textContent = wasMasked ? word : dots(word);
  if (wasMasked) button.removeAttribute("aria-label");
  else button.setAttribute("aria-label", maskLabel(word));
});
