import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { writeAddress } from "./address.ts";
import { fetchArtifacts } from "./loading/fetch-data.ts";
import { type Loaded, useLoaded } from "./loading/Loading.tsx";

export interface FetchedList {
  /** Sorted. */
  words: string[];
  masked: ReadonlySet<string>;
}

interface Field<Element> {
  text: string;
  setText(text: string): void;
  /** The whole list is large, so it is fetched only once the field is in use. */
  list: Loaded<FetchedList>;
  attributes: { ref: RefObject<Element>; name: string; onInput(): void; onFocus(): void };
}

/** A field that is answered from the word list. Its text is kept in the address, under its name. */
export function useField<Element extends HTMLInputElement | HTMLTextAreaElement>(
  name: string,
): Field<Element> {
  const ref = useRef<Element>(null);
  const field = (): Element => ref.current as Element;
  const [text, keep] = useState("");
  const [inUse, setInUse] = useState(false);
  const setText = (next: string): void => {
    // Only if it differs, or the caret would jump.
    if (field().value !== next) field().value = next;
    keep(next);
    if (next || document.activeElement === field()) setInUse(true);
    const url = new URL(location.href);
    if (next) url.searchParams.set(name, next);
    else url.searchParams.delete(name);
    writeAddress(url.pathname + url.search + url.hash);
  };
  const list = useLoaded(fetchList, inUse);

  // If the address came with text, scroll to the answer, unless the reader has begun to use the
  // page.
  const isShared = useRef(false);
  useLayoutEffect(() => {
    const shared = new URLSearchParams(location.search).get(name) ?? "";
    isShared.current = shared !== "" && field().value === "";
    setText(field().value || shared);
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(type, () => (isShared.current = false), { once: true, passive: true });
    }
  }, []);
  useLayoutEffect(() => {
    if (isShared.current) field().closest("section")?.scrollIntoView();
  }, [list.value]);

  const read = (): void => setText(field().value);
  return { text, setText, list, attributes: { ref, name, onInput: read, onFocus: read } };
}

async function fetchList(): Promise<FetchedList> {
  const { words, masked } = await fetchArtifacts("words", "masked");
  return { words: words.words, masked: new Set([...masked.words, ...masked.unlisted]) };
}
