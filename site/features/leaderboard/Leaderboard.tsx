// Rendered ahead with the default view's first page, then taken over in the browser.
import type { JSX } from "preact";
import type { PageLimit } from "../../../pipeline/artifacts/page-limit.ts";
import type { Line } from "../../../pipeline/bee/search/boards.ts";
import { describeMatches } from "../../../pipeline/bee/search/describe.ts";
import type { Page } from "../../../pipeline/bee/search/pages.ts";
import { readView, type View, viewQuery } from "../../../pipeline/bee/search/view.ts";
import { BoardTable } from "./BoardTable.tsx";
import { Presets } from "./Presets.tsx";
import { Results } from "./Results.tsx";
import { SearchForm } from "./SearchForm.tsx";
import { type BoardState, type Kind, useBoard } from "./use-board.ts";

const PUZZLES: Kind<View> = {
  read: readView,
  query: viewQuery,
  start: () => new Worker(new URL("./boards.worker.ts", import.meta.url), { type: "module" }),
  what: "the puzzles",
};

interface Props {
  first: Page<Line>;
  limit: PageLimit;
  initial?: URLSearchParams;
}

export function Leaderboard({ first, limit, initial }: Props): JSX.Element {
  const board = useBoard(PUZZLES, first, initial);
  const { view, change, ask, shown } = board;
  const hasLines = shown && "answer" in shown && shown.answer.matches > 0;
  return (
    <>
      <Presets view={view} change={change} />
      <SearchForm view={view} change={change} />
      <Results
        kind={PUZZLES}
        board={board}
        describe={describeMatches}
        table={(lines, answered) => (
          <BoardTable lines={lines} view={answered} limit={limit} change={change} />
        )}
      >
        <button type="button" disabled={!ask || !hasLines} onClick={() => save(board)}>
          <span class="if-wide">Download </span>CSV
        </button>
      </Results>
    </>
  );
}

async function save({ ask, view }: BoardState<View, Line>): Promise<void> {
  const reply = await ask?.<Blob>({ view, csv: true });
  if (!reply || !("answer" in reply)) return;
  const href = URL.createObjectURL(reply.answer);
  Object.assign(document.createElement("a"), { href, download: "leaderboard.csv" }).click();
  // Safari reads the file only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
