import { inEnglish } from "../../pipeline/files/messages.ts";
import { InputError } from "../../pipeline/rules/input-error.ts";

/** The sentence for the mistake that a call must find. */
export function sentenceOf(call: () => unknown) {
  try {
    call();
  } catch (error) {
    if (error instanceof InputError) return inEnglish(error);
    throw error;
  }
  throw new Error("No mistake was found.");
}
