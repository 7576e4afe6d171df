// Scores the letters in the address, from the words of their pool alone.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { isWithin, type PageLimit } from "../../../pipeline/artifacts/page-limit.ts";
import { attempt, InputError } from "../../../pipeline/rules/input-error.ts";
import { fetchArtifacts } from "../../components/loading/fetch-data.ts";
import { type Loaded, Loading, useLoaded } from "../../components/loading/Loading.tsx";
import { Rich } from "../../components/Rich.tsx";
import { explain } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { SITE } from "../../setup.ts";
import { LEADERBOARD_URL, LOOKUP_URL, poolUrl, puzzleUrl } from "../../urls.ts";
import { type Pool, poolFrom } from "../puzzle/answers.ts";
import { describePage, PageFoot } from "../puzzle/PageParts.tsx";
import { PageTop } from "../puzzle/PageTop.tsx";
import { indexSwaps } from "../puzzle/pools.ts";
import { LookupBox } from "./LookupBox.tsx";
import { fetchPoolWords } from "./pool-words.ts";
import { readPuzzle } from "./read-puzzle.ts";

const t = messages("lookup");

interface Props {
  limit: PageLimit;
}

export function Lookup(props: Props): VNode {
  const [query, setQuery] = useState(new URLSearchParams());
  const typed = query.get("letters");
  const asked = typed ? attempt(() => readPuzzle(typed, query.get("center") || null)) : null;
  const { letters = "", center = null } = (asked instanceof InputError ? null : asked) ?? {};
  const loaded = useLoaded(async () => poolFrom(letters, await fetchPoolWords(letters)), letters);
  const pool = loaded.value?.letters === letters ? loaded.value : undefined;

  // A link to another lookup is answered without loading the page again.
  useLayoutEffect(() => {
    // The state holds the query if `Answer` has replaced the address.
    const read = (): void => setQuery(new URLSearchParams(history.state?.query ?? location.search));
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

  return (
    <div id="result" tabIndex={-1}>
      {pool ? (
        <Answer key={String(query)} {...props} pool={pool} center={center} query={query} />
      ) : (
        <Prompt mistake={asked instanceof InputError ? explain(asked) : ""} loaded={loaded} />
      )}
    </div>
  );
}

function Prompt({ mistake, loaded }: { mistake: string; loaded: Loaded<Pool> }): VNode {
  return (
    <div id="prompt">
      <p class="eyebrow">{SITE.game}</p>
      <h1>{t.title()}</h1>
      <p class="lede">{t.lede()}</p>
      <LookupBox />
      <div id="status">
        {mistake && (
          <p class="error" role="alert">
            {mistake}
          </p>
        )}
        <Loading of={{ ...loaded, value: undefined }} />
      </div>
      <p class="note">
        <Rich text={t.pool()} />
      </p>
      <noscript>
        <p class="notice">
          <Rich text={t.needsScript()} tags={{ a: LEADERBOARD_URL }} />
        </p>
      </noscript>
    </div>
  );
}

function Answer(
  props: Props & { pool: Pool; center: string | null; query: URLSearchParams },
): VNode {
  const { pool, center, query, limit } = props;
  const { letters } = pool;
  const paged = pool.puzzles
    .filter((puzzle) => pool.standard && isWithin(limit, { ...puzzle, score: puzzle.full.score }))
    .map((puzzle) => puzzle.center)
    .join("");
  useLayoutEffect(() => {
    document.title = `${describePage(pool, center).title} · ${SITE.title}`;
    // A page of its own has the same content, so only its address is taken, to be shared or
    // reloaded. `stay` means that the page cannot be had: there is no network, or it is not built yet.
    if (query.has("stay") || !(center ? paged.includes(center) : paged)) return;
    const url = center ? puzzleUrl({ letters, center }, true) : poolUrl(letters, true);
    history.replaceState({ query: String(query) }, "", url);
  }, []);
  return (
    <>
      <PageTop pool={pool} center={center} paged={paged} />
      <Foot pool={pool} center={center} paged={paged} limit={limit} />
    </>
  );
}

/** The pools that are one letter away are loaded when the reader comes near them. */
function Foot(props: Props & { pool: Pool; center: string | null; paged: string }): VNode {
  const { pool, center, paged, limit } = props;
  const end = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: "50%" },
    );
    observer.observe(end.current as Element);
    return () => observer.disconnect();
  }, []);
  const swaps = useLoaded(async () => {
    const { packed } = (await fetchArtifacts("pools")).pools;
    return indexSwaps(unpackWords(packed).words)(pool.letters);
  }, isNear);
  // If only some puzzles have pages, a link to another pool leads to the lookup.
  const pagedIn = (other: string): string => {
    if (other === pool.letters) return paged;
    return limit === "all" ? other : "";
  };
  return (
    <>
      <PageFoot swaps={swaps.value} pool={pool} center={center} pagedIn={pagedIn} />
      <div ref={end}>
        <Loading of={swaps} />
      </div>
    </>
  );
}
