// A masked word shows a dot for each letter. Its element holds the word backward, so that search
// engines and link previews find nothing to quote. reveal.ts shows it when the reader asks.
import { counted } from "../../../pipeline/rules/wording.ts";

/** Goes wherever dots do. */
export const MASK_NOTE = "Dots hide an offensive word.";

export function backward(word: string): string {
  return [...word].reverse().join("");
}

export function dots(word: string): string {
  return "•".repeat(word.length);
}

export function maskLabel(word: string): string {
  return `Offensive word of ${counted(word.length, "letter")}, masked`;
}

/** For pages built as text. A list's words hold only letters, so none needs escaping. */
export function maskedWordHtml(word: string): string {
  const data = `data-masked="${backward(word)}" role="img" aria-label="${maskLabel(word)}"`;
  return `<span class="masked-word" ${data}>${dots(word)}</span>`;
}
