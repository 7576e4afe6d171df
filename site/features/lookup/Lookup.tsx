// Looks up the letters in the address. It redirects to their page if they have one, or else scores
// them here.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isWithin, type PageLimit } from "../../../pipeline/artifacts/page-limit.ts";
import { attempt, InputError } from "../../../pipeline/rules/input-error.ts";
import { parsePuzzle, type TypedPuzzle } from "../../../pipeline/rules/typed-letters.ts";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { Loading, useLoaded } from "../../components/loading/Loading.tsx";
import { Rich } from "../../components/Rich.tsx";
import { explain } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { SITE } from "../../setup.ts";
import { LEADERBOARD_URL, LOOKUP_URL, poolUrl, puzzleUrl } from "../../urls.ts";
import { describePage, PageFoot } from "../puzzle/PageParts.tsx";
import { PageTop } from "../puzzle/PageTop.tsx";
import { openPools, type Pools } from "../puzzle/pools.ts";
import { LookupBox } from "./LookupBox.tsx";

const t = messages("lookup");

export function Lookup({ limit }: { limit: PageLimit }): VNode {
  const [query, setQuery] = useState(new URLSearchParams());
  const letters = query.get("letters");
  const asked = letters
    ? attempt(() => parsePuzzle(letters, SITE, query.get("center") || null))
    : null;
  const question = asked instanceof InputError ? null : asked;
  const pools = useLoaded(
    () => fetchArtifacts("beeWords", "masked").then(openPools),
    question !== null,
  );

  // With the words at hand, a link to another lookup is answered without loading the page again.
  useLayoutEffect(() => {
    const read = (): void => setQuery(new URLSearchParams(location.search));
    read();
    addEventListener("popstate", read);
    addEventListener("click", (event) => {
      const link = (event.target as Element).closest<HTMLAnchorElement>("#result a:not(.retry)");
      const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
      if (link?.pathname !== LOOKUP_URL || wantsNewTab) return;
      event.preventDefault();
      history.pushState(null, "", link.href);
      read();
      document.getElementById("result")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
  }, []);

  if (question && pools.value) {
    // `wordpeak start` redirects here with `stay` from a page that it has not written yet.
    const props = { pools: pools.value, question, limit, mustStay: query.has("stay") };
    return (
      <div id="result" tabIndex={-1}>
        <Answer key={String(query)} {...props} />
      </div>
    );
  }
  return (
    <div id="prompt">
      <p class="eyebrow">{SITE.game}</p>
      <h1>{t.title()}</h1>
      <p class="lede">{t.lede()}</p>
      <LookupBox />
      <div id="status">
        {asked instanceof InputError && (
          <p class="error" role="alert">
            {explain(asked)}
          </p>
        )}
        <Loading of={pools} />
      </div>
      <noscript>
        <p class="notice">
          <Rich text={t.needsScript()} tags={{ a: LEADERBOARD_URL }} />
        </p>
      </noscript>
    </div>
  );
}

function Answer(props: {
  pools: Pools;
  question: TypedPuzzle;
  limit: PageLimit;
  mustStay: boolean;
}): VNode | null {
  const { pools, question, limit, mustStay } = props;
  const { letters, center } = question;
  const pool = useMemo(() => pools.poolOf(letters), []);
  const paged = pool.puzzles
    .filter((puzzle) => pool.standard && isWithin(limit, { ...puzzle, score: puzzle.full.score }))
    .map((puzzle) => puzzle.center)
    .join("");
  const leaves = !mustStay && (center ? paged.includes(center) : paged !== "");
  useLayoutEffect(() => {
    if (leaves)
      location.replace(center ? puzzleUrl({ letters, center }, true) : poolUrl(letters, true));
    else document.title = `${describePage(pool, center).title} · ${SITE.title}`;
  }, []);
  if (leaves) return null;
  // If only some puzzles have pages, a link to another pool leads to the lookup, which may
  // redirect.
  const pagedIn = (other: string): string => {
    if (other === letters) return paged;
    return limit === "all" ? other : "";
  };
  return (
    <>
      <PageTop pool={pool} center={center} paged={paged} />
      <PageFoot swaps={pools.swapsOf(letters)} pool={pool} center={center} pagedIn={pagedIn} />
    </>
  );
}
