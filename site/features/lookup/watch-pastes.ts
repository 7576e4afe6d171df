// The Times's hints page may be pasted into any box on the site. Its reader is loaded only then.
import { keepPaste, keptPaste } from "../../components/loading/reload.ts";
import { importWithRetry } from "../../components/loading/retry.ts";

/** Its first line, "WORDS: 20", "AG-1" or "4 5 6". Other text that matches is pasted after all. */
const MAY_BE_HINTS =
  /center letter is|\p{L}\s*[:×\p{Pd}]\s*\d|\p{L}{2} ?x ?\d|(?:\d[\s,;|]+){2}\d/iu;

type Box = HTMLInputElement | HTMLTextAreaElement;

const status = document.createElement("p");
status.className = "paste-status";
status.setAttribute("role", "status");

/** WebKit announces the text that we put back as it does a paste. */
let isInserting = false;

async function takePaste(text: string, box: Box): Promise<void> {
  (box.closest("label, .lookup") ?? box).after(status);
  keepPaste(text);
  const { openHintsPage } = await importWithRetry(
    status,
    "the reader of hints pages",
    () => import("./open-hints-page.ts"),
  );
  keepPaste("");
  const message = openHintsPage(text);
  if (message === null) {
    status.remove();
    box.focus();
    // The one way to insert text that Undo can take back, and that suits every type of field.
    isInserting = true;
    document.execCommand("insertText", false, text);
    isInserting = false;
  } else {
    status.textContent = message;
  }
}

function intercept(event: Event, text: string | null | undefined): void {
  if (isInserting || !text || !MAY_BE_HINTS.test(text)) return;
  const box = event.target as Box;
  if (!box.matches(":is(input,textarea):not([data-takes-hints])")) return;
  event.preventDefault();
  takePaste(text, box);
}

addEventListener("paste", (event) => intercept(event, event.clipboardData?.getData("text")));
// Text that is dropped, or that a phone's keyboard offers from the clipboard, makes no paste event.
addEventListener("beforeinput", (event) => intercept(event, event.data));
addEventListener("DOMContentLoaded", () => {
  // A page that was pasted before this script came is in a box, or was sent from one to the address.
  const box = (document.querySelector("main .lookup input") ??
    document.querySelector("input")) as Box;
  const text = keptPaste || box.value;
  if (!MAY_BE_HINTS.test(text)) return;
  box.value = "";
  takePaste(text, box);
});
