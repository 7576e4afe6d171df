// Takes away ScriptNotice.astro once all the page's scripts have run. This is the first of them, so
// it hears of the others' failures, and is not held up if one stalls.
import { reloadKeepingText, restoreText } from "./reload.ts";

const notice = document.getElementById("script-notice") as HTMLElement;
// Tells a page's styles that what was rendered ahead is the answer, scripts or no scripts.
notice.classList.toggle("no-query", location.search === "");

function noteFailure({ target, filename }: ErrorEvent): void {
  // An image, or a browser's extension, is no reason to alarm the reader.
  if (!(target instanceof HTMLScriptElement || filename?.startsWith(location.origin))) return;
  notice.classList.add("failed");
  notice.querySelector("b")?.replaceChildren("Could not load this page's script.");
}

addEventListener("error", noteFailure, true);
addEventListener("DOMContentLoaded", () => {
  removeEventListener("error", noteFailure, true);
  if (!notice.matches(".failed")) notice.remove();
  restoreText();
});

notice.querySelector("a")?.addEventListener("click", (event) => {
  event.preventDefault();
  reloadKeepingText();
});
