// Answers for the letters in the address: with their own page if they have one, or else right here.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isWithin, type PageLimit } from "../../../pipeline/artifacts/page-limit.ts";
import { attempt, InputError } from "../../../pipeline/rules/input-error.ts";
import { parsePuzzle, type TypedPuzzle } from "../../../pipeline/rules/typed-letters.ts";
import { Loading, useLoaded } from "../../components/loading/Loading.tsx";
import { SITE } from "../../setup.ts";
import { LEADERBOARD_URL, LOOKUP_URL, poolUrl, puzzleUrl } from "../../urls.ts";
import { type Catalog, fetchCatalog } from "../puzzle/catalog.ts";
import { describePage, PageFoot, PageTop } from "../puzzle/PageParts.tsx";
import { LookupBox } from "./LookupBox.tsx";

export function Lookup({ limit }: { limit: PageLimit }): VNode {
  const [query, setQuery] = useState(new URLSearchParams());
  const letters = query.get("letters");
  const asked = letters
    ? attempt(() => parsePuzzle(letters, SITE, query.get("center") || null))
    : null;
  const question = asked instanceof InputError ? null : asked;
  const catalog = useLoaded(fetchCatalog, question !== null);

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

  if (question && catalog.value) {
    // `wordpeak start` sends readers here, to stay, from the pages that it has yet to write.
    const props = { catalog: catalog.value, question, limit, mustStay: query.has("stay") };
    return (
      <div id="result" tabIndex={-1}>
        <Answer key={String(query)} {...props} />
      </div>
    );
  }
  return (
    <div id="prompt">
      <p class="eyebrow">Spelling Bee</p>
      <h1>Look up a puzzle</h1>
      <p class="lede">
        Type any seven different letters, or a word made of seven, then choose the center. The
        answers stay folded until you ask for them.
      </p>
      <LookupBox />
      <div id="status">
        {asked instanceof InputError && (
          <p class="error" role="alert">
            {asked.message}
          </p>
        )}
        <Loading of={catalog} what="the words" />
      </div>
      <noscript>
        <p class="notice">
          Looking up letters needs JavaScript.{" "}
          <a href={LEADERBOARD_URL}>The top of the leaderboard</a> and the pages that it leads to
          read without it.
        </p>
      </noscript>
    </div>
  );
}

function Answer(props: {
  catalog: Catalog;
  question: TypedPuzzle;
  limit: PageLimit;
  mustStay: boolean;
}): VNode | null {
  const { catalog, question, limit, mustStay } = props;
  const { letters, center } = question;
  const pool = useMemo(() => catalog.poolOf(letters), []);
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
  // Where only some puzzles have pages, links to other pools come back here, to be sent on if need be.
  const pagedIn = (other: string): string =>
    other === letters ? paged : limit === "all" ? other : "";
  return (
    <>
      <PageTop pool={pool} center={center} paged={paged} />
      <PageFoot catalog={catalog} pool={pool} center={center} pagedIn={pagedIn} />
    </>
  );
}
