// A puzzle's place on the leaderboard depends on the whole list, so one added word would change
// nearly every page that held a place. Pages therefore hold only scores, and fetch one shared table
// of places.
import type { VNode } from "preact";
import type { Artifact } from "../../../pipeline/artifacts/schemas.ts";
import { usePainted } from "../../components/Island.tsx";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { type Loaded, useLoaded } from "../../components/loading/Loading.tsx";
import { Rich } from "../../components/Rich.tsx";
import { excludedValues, listLetters } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { excludedIn } from "../../setup.ts";
import type { Pool } from "./answers.ts";

const t = messages("puzzle");

export function usePlaces({ standard }: Pool): Loaded<Artifact<"places">> {
  return useLoaded(async () => (await fetchArtifacts("places")).places, usePainted() && standard);
}

/** Says what a pool and a place are. */
export function Terms(): VNode {
  return (
    <p class="note">
      <Rich text={t.terms(excludedValues())} />
    </p>
  );
}

/** Says why a pool is left off a leaderboard, if it is. */
export function OffBoardNote({ pool: { letters, pangrams } }: { pool: Pool }): VNode | null {
  const excluded = excludedIn(letters);
  if (excluded)
    return (
      <p class="notice">
        {t.excludedPool({ letters: listLetters(excluded), pangrams: pangrams.length })}
      </p>
    );
  if (pangrams.some(({ common }) => common)) return null;
  return <p class="notice">{pangrams.length === 0 ? t.noPangram() : t.noCommonPangram()}</p>;
}
