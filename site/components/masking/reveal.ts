// Shows the page's masked words while a mask note's box is ticked, those that arrive later too.
import { backward, dots, maskLabel } from "./masked-word.ts";

let shown = false;

function update(): void {
  for (const box of document.querySelectorAll<HTMLInputElement>("[data-unmask]")) {
    box.checked = shown;
  }
  const stale = shown ? "[data-masked][role]" : "[data-masked]:not([role])";
  for (const element of document.querySelectorAll<HTMLElement>(stale)) {
    const word = backward(element.dataset.masked ?? "");
    element.textContent = shown ? word : dots(word);
    element.role = shown ? null : "img";
    element.ariaLabel = shown ? null : maskLabel(word);
  }
}

const arrivals = new MutationObserver(update);

document.addEventListener("change", ({ target }) => {
  if (!(target as Element).matches("[data-unmask]")) return;
  shown = (target as HTMLInputElement).checked;
  update();
  if (shown) arrivals.observe(document.body, { childList: true, subtree: true });
  else arrivals.disconnect();
});
