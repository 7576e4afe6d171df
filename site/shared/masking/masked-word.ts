// A masked word is a button that shows a dot for each letter. It holds the word backward, so that
// search engines and link previews find nothing to quote. reveal.ts makes the button work.
import { counted } from "../../../pipeline/rules/wording.ts";

export function backward(word: string): string {
  return [...word].reverse().join("");
}

export function dots(word: string): string {
  return "•".repeat(word.length);
}

export function maskLabel(word: string): string {
  return `Offensive word of ${counted(word.length, "letter")}, masked. Show it`;
}

/** For pages built as text. A list's words hold only letters, so none needs escaping. */
export function maskedWordHtml(word: string): string {
  const data = `data-masked="${backward(word)}" aria-label="${maskLabel(word)}"`;
  return `<button type="button" class="masked-word" ${data}>${dots(word)}</button>`;
}
