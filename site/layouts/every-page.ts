// Takes away the frame's notice once all the page's scripts have run and its styles have come. This
// is the first script, so it hears of the others' failures, and is not held up if one stalls.
import { mount } from "../components/Island.tsx";
import { LookupBox } from "../features/lookup/LookupBox.tsx";
import { PasteNotice } from "../features/lookup/PasteNotice.tsx";
import { messages } from "../messages/messages.ts";

const t = messages("shared");
const notice = document.getElementById("script-notice") as HTMLElement;

function fail(): void {
  notice.classList.add("failed");
  notice.querySelector("b")?.replaceChildren(t.scriptFailed());
}

function noteFailure({ target, filename }: ErrorEvent): void {
  // An image, or a browser's extension, is no reason to alarm the reader.
  if (target instanceof HTMLScriptElement || filename?.startsWith(location.origin)) fail();
}

addEventListener("error", noteFailure, true);
addEventListener("DOMContentLoaded", () => {
  removeEventListener("error", noteFailure, true);
  if (!getComputedStyle(notice).getPropertyValue("--paper")) fail();
  if (!notice.matches(".failed")) notice.remove();
});

mount({ LookupBox, PasteNotice });
