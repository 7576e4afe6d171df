// Where a pool stands. A place depends on the whole list, so one added word would change nearly every
// page that held one. Pages hold only their scores, and fetch the places in one shared table.
import type { VNode } from "preact";
import type { Artifact } from "../../../pipeline/artifacts/schemas.ts";
import { useLive } from "../../components/Island.tsx";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { type Loaded, useLoaded } from "../../components/loading/Loading.tsx";
import { capitals } from "../../setup.ts";
import { excludedIn, type Pool } from "./answers.ts";

export function usePlaces({ standard }: Pool): Loaded<Artifact<"places">> {
  return useLoaded(async () => (await fetchArtifacts("places")).places, useLive() && standard);
}

/** Says why a pool is left off a leaderboard, if it is. */
export function OffBoardNote({ pool: { letters, pangrams } }: { pool: Pool }): VNode | null {
  const excluded = excludedIn(letters);
  const faults = [
    ...(excluded ? [`holds ${[...capitals(excluded)].join(" and ")}`] : []),
    ...(pangrams.length === 0 ? ["has no pangram"] : []),
  ];
  if (faults.length > 0) {
    return (
      <p class="notice">
        This pool {faults.join(" and ")}, so it has no place among the standard puzzles.
      </p>
    );
  }
  if (pangrams.some(({ common }) => common)) return null;
  return (
    <p class="notice">
      This pool has no common pangram, so it stays off the common-words leaderboard.
    </p>
  );
}
