import { useLayoutEffect, useRef, useState } from "preact/hooks";

export type TextField = HTMLInputElement | HTMLTextAreaElement;

interface Field {
  text: string;
  setText(text: string): void;
  /** Whether it holds anything, or the reader has been in it. */
  inUse: boolean;
}

/**
 * The text of a field that came with the page, so that typing need not wait for a script. It is
 * kept in the address under the field's name, so that the address can be shared.
 */
export function useField(field: TextField): Field {
  const [text, keep] = useState(() => field.value || inAddress(field));
  const [visited, setVisited] = useState(document.activeElement === field);
  const setText = (next: string): void => {
    // Only if it differs, or the caret would jump.
    if (field.value !== next) field.value = next;
    keep(next);
    const url = new URL(location.href);
    if (next) url.searchParams.set(field.name, next);
    else url.searchParams.delete(field.name);
    history.replaceState(null, "", url);
  };
  useLayoutEffect(() => {
    setText(text);
    field.addEventListener("input", () => setText(field.value));
    field.addEventListener("focus", () => setVisited(true));
    field.form?.addEventListener("submit", (event) => event.preventDefault());
  }, [field]);
  return { text, setText, inUse: visited || text !== "" };
}

/**
 * Opens a shared address at the field's section. It scrolls again once the answer has made the page
 * longer, unless the reader has taken over.
 */
export function useOpenAtAnswer(field: TextField, answered: boolean): void {
  const wanted = useRef(inAddress(field) !== "" && field.value === "");
  useLayoutEffect(() => {
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(type, () => (wanted.current = false), { once: true, passive: true });
    }
  }, []);
  useLayoutEffect(() => {
    if (wanted.current) field.closest("section")?.scrollIntoView();
  }, [answered]);
}

function inAddress({ name }: TextField): string {
  return new URLSearchParams(location.search).get(name) ?? "";
}
