/**
 * For a field of letters or words, which a keyboard must not correct. The capital C matters: Preact
 * sets `autocorrect` as a property where the browser has one, and there the text "off" means true.
 */
export const AS_TYPED = { autocomplete: "off", autoCorrect: "off", spellcheck: false } as const;
