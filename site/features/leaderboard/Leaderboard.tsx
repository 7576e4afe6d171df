// Rendered ahead with the default view's first page, then taken over in the browser by start.tsx.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Line } from "../../../pipeline/bee/search/boards.ts";
import type { Page } from "../../../pipeline/bee/search/pages.ts";
import { DEFAULT_VIEW, type View, viewQuery } from "../../../pipeline/bee/search/view.ts";
import { counted, formatNumber } from "../../../pipeline/rules/wording.ts";
import { loadWithRetry } from "../../browser/retry.ts";
import { BoardTable } from "./BoardTable.tsx";
import type { Reply } from "./boards.worker.ts";
import { type Ask, connect } from "./connect.ts";
import { Presets } from "./Presets.tsx";
import { SearchForm } from "./SearchForm.tsx";
import type { Setup } from "./setup.ts";
import { useView } from "./use-view.ts";

type Shown = Reply<Page<Line>> & { view: View };

export function Leaderboard(props: { setup: Setup; initial: View }): JSX.Element {
  const { setup } = props;
  const [view, setView] = useView(props.initial);
  const [ask, setAsk] = useState<Ask>();
  const [shown, setShown] = useState<Shown>({ view: DEFAULT_VIEW, answer: setup.first });
  const loading = useRef<HTMLParagraphElement>(null);
  const top = useRef<HTMLDivElement>(null);

  useEffect(() => {
    loadWithRetry(loading.current as Element, "the other puzzles", connect).then((connected) =>
      setAsk(() => connected),
    );
  }, []);
  // A layout effect asks at once, where a plain one would wait for the next paint.
  useLayoutEffect(() => {
    ask?.("page", view).then((reply) => setShown({ ...reply, view }));
  }, [ask, view]);

  const page = "answer" in shown && shown.answer.matches > 0 ? shown.answer : null;
  // Typing redraws the form at once, and the table only when its answer comes.
  const table = useMemo(
    () =>
      page && <BoardTable lines={page.lines} view={shown.view} setup={setup} setView={setView} />,
    [shown],
  );
  // For a button that may vanish with the view it leaves, which would drop the focus.
  const goTo = (next: View): void => {
    setView(next);
    top.current?.focus();
  };
  return (
    <>
      <Presets view={view} setView={setView} hasCommon={setup.hasCommon} />
      <SearchForm view={view} setView={setView} setup={setup} />
      <div class="board-top" ref={top} tabIndex={-1}>
        <p role="status" class={"mistake" in shown ? "error" : undefined}>
          {"mistake" in shown ? shown.mistake : summary(shown.answer, shown.view)}
        </p>
        <div class="cluster needs-script">
          {viewQuery(view) && (
            <button type="button" onClick={() => goTo(DEFAULT_VIEW)}>
              Reset
            </button>
          )}
          <button type="button" disabled={!ask || !page} onClick={() => ask && save(ask, view)}>
            Download CSV
          </button>
        </div>
      </div>
      <p class="board-loading" role="status" ref={loading} />
      <div class="scroll board-lines" aria-busy={viewQuery(shown.view) !== viewQuery(view)}>
        {table}
      </div>
      {page && page.pageCount > 1 && (
        <Pager {...page} turnTo={(number) => goTo({ ...view, page: number })} />
      )}
    </>
  );
}

function Pager({
  page,
  pageCount,
  turnTo,
}: Page<Line> & { turnTo(page: number): void }): JSX.Element {
  return (
    <nav class="pager needs-script" aria-label="Pages of the leaderboard">
      <button type="button" disabled={page === 1} onClick={() => turnTo(page - 1)}>
        Previous
      </button>
      <span>
        Page {formatNumber(page)} of {formatNumber(pageCount)}
      </span>
      <button type="button" disabled={page === pageCount} onClick={() => turnTo(page + 1)}>
        Next
      </button>
    </nav>
  );
}

function summary({ matches, total }: Page<Line>, { pools, common }: View): string {
  const kind = pools ? "pool" : "puzzle";
  if (total === 0) return `This board is empty: no pool has a ${common ? "common " : ""}pangram.`;
  if (matches === 0) return `No ${kind} matches. Try fewer letters or filters.`;
  const share = matches === total ? "" : `${formatNumber(matches)} of `;
  return `${share}${counted(total, kind)}${common ? ", on common words" : ""}`;
}

async function save(ask: Ask, view: View): Promise<void> {
  const reply = await ask("csv", view);
  if (!("answer" in reply)) return;
  const href = URL.createObjectURL(reply.answer);
  Object.assign(document.createElement("a"), { href, download: "leaderboard.csv" }).click();
  // Safari reads the file only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
