import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchArtifact, fetchManifest } from "./fetch-data.ts";
import { loadWithRetry } from "./retry.ts";

export interface FetchedList {
  /** Sorted. */
  words: string[];
  alphabet: string;
  masked: ReadonlySet<string>;
}

/**
 * The whole word list, which is large, so it is fetched only once it is wanted. Give the ref to an
 * empty live region, where the loading is reported.
 */
export function useWordList(
  wanted: boolean,
): [FetchedList | null, RefObject<HTMLParagraphElement>] {
  const [list, setList] = useState<FetchedList | null>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const started = useRef(false);
  useEffect(() => {
    if (!wanted || started.current) return;
    started.current = true;
    loadWithRetry(status.current as Element, "the words", fetchList).then(setList);
  }, [wanted]);
  return [list, status];
}

async function fetchList(): Promise<FetchedList> {
  const manifest = await fetchManifest();
  const [{ words }, masked] = await Promise.all([
    fetchArtifact(manifest, "words"),
    fetchArtifact(manifest, "masked"),
  ]);
  return { words, alphabet: manifest.options.alphabet, masked: new Set(masked.words) };
}
