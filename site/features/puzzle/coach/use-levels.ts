import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { unpackWords } from "../../../../pipeline/artifacts/front-coding.ts";
import { fetchArtifact, fetchManifest } from "../../../components/loading/fetch-data.ts";
import { loadWithRetry } from "../../../components/loading/retry.ts";

type Levels = ReadonlyMap<string, number>;

/**
 * SCOWL's words by level: null while they load, and none while they cannot be had, so that hints go
 * on from the list alone. Give the ref to an empty live region, where the loading is reported.
 */
export function useLevels(): [Levels | null, RefObject<HTMLParagraphElement>] {
  const [levels, setLevels] = useState<Levels | null>(null);
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const load = (): Promise<Levels> =>
      fetchLevels().catch((error) => {
        setLevels((before) => before ?? new Map());
        throw error;
      });
    loadWithRetry(status.current as Element, "the words for hints", load).then(setLevels);
  }, []);
  return [levels, status];
}

async function fetchLevels(): Promise<Levels> {
  const { levels } = await fetchArtifact(await fetchManifest(), "hintWords");
  return new Map(
    levels.flatMap(({ level, packed }) => unpackWords(packed).words.map((word) => [word, level])),
  );
}
