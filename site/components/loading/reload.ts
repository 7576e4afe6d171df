// Carries what was typed across a reload, in the page's own entry in the history.

interface Kept {
  format: 1;
  typed: [key: string, text: string][];
  /** Text that was pasted, but is in no field, as it has yet to be read. */
  pasted: string;
}

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Read at once, before a page's own script can replace it. A build has no history. */
const kept: Kept | null = globalThis.history?.state?.format === 1 ? history.state : null;

export const keptPaste = kept?.pasted;

let pasted = "";

export function keepPaste(text: string): void {
  pasted = text;
}

function textFields(): [key: string, field: Field][] {
  const fields = document.querySelectorAll<Field>(
    "textarea,input:not([type=checkbox],[type=radio])",
  );
  return [...fields].map((field, index) => [`${index} ${field.name} ${field.id}`, field]);
}

export function reloadKeepingText(): void {
  const typed: Kept["typed"] = textFields().map(([key, { value }]) => [key, value]);
  history.replaceState({ format: 1, typed, pasted } satisfies Kept, "");
  location.reload();
}

/** Types the kept text again, wherever it has not come back by itself. */
export function restoreText(): void {
  if (!kept) return;
  history.replaceState(null, "");
  const typed = new Map(kept.typed);
  for (const [key, field] of textFields()) {
    const text = typed.get(key);
    if (!text || field.value === text) continue;
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
