// A list's items are written as text, since a site has millions of them. Words hold only letters,
// so none needs escaping.
import type { MarkedAnswer } from "../../../pipeline/rules/bee.ts";
import { showDefinition } from "../../components/definitions/show-definition.ts";
import { maskedWordHtml } from "../../components/masking/masked-word.ts";
import { SITE } from "../../setup.ts";

/** If `live`, words are buttons for `toggleDefinition`, on a site that has definitions. */
export function answersHtml(answers: readonly MarkedAnswer[], live: boolean): string {
  let items = "";
  for (const { word, points, pangram, common, masked } of answers) {
    let html = word;
    if (masked) html = maskedWordHtml(word);
    else if (live && SITE.hasDefinitions) {
      html = `<button type="button" value="${word}" aria-expanded="false">${word}</button>`;
    }
    if (pangram) html = `<mark>${html}</mark>`;
    if (!common) html = `<i>${html}</i>`;
    // A tag around the points would add a tenth to the whole site, so only a script sets them apart.
    items += live ? `<li>${html} <b>${points}</b>` : `<li>${html} ${points}`;
  }
  return items;
}

/** Answers a click in a list, which shows one definition at a time. */
export function toggleDefinition({ target, currentTarget }: Event): void {
  const button = (target as Element).closest<HTMLButtonElement>("[aria-expanded]");
  if (!button) return;
  const list = currentTarget as Element;
  const open = list.querySelector('[aria-expanded="true"]');
  open?.setAttribute("aria-expanded", "false");
  list.querySelector(".meaning")?.remove();
  if (open === button) return;

  button.setAttribute("aria-expanded", "true");
  const item = Object.assign(document.createElement("li"), { className: "meaning" });
  button.closest("li")?.after(item);
  showDefinition(button.value, item.appendChild(document.createElement("div")));
}
