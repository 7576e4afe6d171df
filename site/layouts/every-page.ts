// Removes the notice about slow scripts once all scripts have run and the styles have loaded. This
// is the page's first module, so it sees the others fail, and does not wait for one that stalls.
import { mount } from "../components/Island.tsx";
import { LookupBox } from "../features/lookup/LookupBox.tsx";
import { PasteNotice } from "../features/lookup/PasteNotice.tsx";
import { messages } from "../messages/messages.ts";
import { fileUrl } from "../urls.ts";

const t = messages("shared");
const notice = document.getElementById("script-notice") as HTMLElement;

const hasStyles = (): boolean => getComputedStyle(notice).getPropertyValue("--background") !== "";

function fail(): void {
  notice.classList.add("failed");
  notice.querySelector("b")?.replaceChildren(t.scriptFailed());
}

function noteFailure({ target, filename }: ErrorEvent): void {
  // An image, a browser's extension or the editor's script is no reason to alarm the reader.
  const source = target instanceof HTMLScriptElement ? target.src : filename;
  const editors = document.querySelector<HTMLScriptElement>("#theme-script")?.src;
  if (source?.startsWith(location.origin + fileUrl("_astro/")) && source !== editors) fail();
}

addEventListener("error", noteFailure, true);
addEventListener("DOMContentLoaded", () => {
  removeEventListener("error", noteFailure, true);
  if (notice.matches(".failed")) return;
  if (hasStyles()) return notice.remove();
  fail();
  // A stylesheet that stalled may still come.
  document.head.addEventListener("load", () => hasStyles() && notice.remove(), true);
});

mount({ LookupBox, PasteNotice });
