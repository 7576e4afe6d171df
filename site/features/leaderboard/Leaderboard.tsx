// The leaderboard of puzzles. Its first page is prerendered, and a worker computes all others.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PageLimit } from "../../../pipeline/artifacts/page-limit.ts";
import { readView, type View, viewQuery } from "../../../pipeline/bee/search/view.ts";
import type { ChartedPage } from "../../components/charts/score-figures.ts";
import { messages } from "../../messages/messages.ts";
import { BoardTable } from "./BoardTable.tsx";
import { Histogram } from "./Histogram.tsx";
import { Presets } from "./Presets.tsx";
import { allowLabel, SearchForm } from "./SearchForm.tsx";
import { EXCLUDED, SearchResults } from "./SearchResults.tsx";
import { type BoardKind, useBoard } from "./use-board.ts";

const t = messages("board");

function describeMatches({ matches, total }: ChartedPage, view: View): string {
  const [pools, common] = [String(view.pools), String(view.common)];
  const values = { matches, total, pools, common, ...EXCLUDED, ...(view.all && { excluded: 0 }) };
  if (matches === 0) return total === 0 ? t.empty(values) : t.noMatch(values);
  return matches === total ? t.allLines(values) : t.someLines(values);
}

const PUZZLES: BoardKind<View> = {
  read: readView,
  query: viewQuery,
  start: () => new Worker(new URL("./boards.worker.ts", import.meta.url), { type: "module" }),
};

export function Leaderboard(props: { first: ChartedPage; limit: PageLimit }): JSX.Element {
  const { first, limit } = props;
  const board = useBoard(PUZZLES, first);
  const { view, change, shown, isBusy } = board;
  const charted = shown?.page ?? first;
  const histogram = useMemo(
    () => <Histogram {...charted.histogram} pools={shown?.view.pools ?? false} />,
    [charted],
  );
  return (
    <>
      <Presets view={view} change={change} />
      <div class="card board-controls">
        <SearchForm view={view} change={change} />
        <div class="histogram" aria-busy={isBusy} hidden={charted.total === 0}>
          {histogram}
        </div>
      </div>
      <SearchResults
        kind={PUZZLES}
        board={board}
        describe={describeMatches}
        table={(page, answered) => (
          <BoardTable page={page} view={answered} limit={limit} change={change} />
        )}
        placeMeaning={t.placeMeaning()}
        remedies={{
          excludedLetter: [allowLabel(), { all: true }],
          wordNotCommon: [t.countAllWords(), { common: false }],
        }}
        csvName="leaderboard.csv"
      />
    </>
  );
}
