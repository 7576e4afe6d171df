// How the list spells its words. Every page carries this on its lookup box.
import { foldAccents } from "../../pipeline/rules/accents.ts";

function listOptions(): DOMStringMap {
  return document.querySelector<HTMLElement>("[data-alphabet]")?.dataset ?? {};
}

export function alphabet(): string {
  return listOptions().alphabet ?? "";
}

/** Typed text as the list would spell it: lower case, composed, and folded if the list is. */
export function spell(text: string): string {
  const lowered = text.toLowerCase().normalize("NFC");
  return "folded" in listOptions() ? foldAccents(lowered, alphabet()) : lowered;
}
