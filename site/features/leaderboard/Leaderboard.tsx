// The leaderboard of puzzles. Its first page is prerendered, and a worker computes all others.
import type { JSX } from "preact";
import type { PageLimit } from "../../../pipeline/artifacts/page-limit.ts";
import type { Line } from "../../../pipeline/bee/search/boards.ts";
import type { Page } from "../../../pipeline/bee/search/pages.ts";
import { readView, type View, viewQuery } from "../../../pipeline/bee/search/view.ts";
import { messages } from "../../messages/messages.ts";
import { BoardTable } from "./BoardTable.tsx";
import { Presets } from "./Presets.tsx";
import { allowLabel, SearchForm } from "./SearchForm.tsx";
import { SearchResults } from "./SearchResults.tsx";
import { type BoardKind, useBoard } from "./use-board.ts";

const t = messages("board");

function describeMatches({ matches, total }: Page<Line>, view: View): string {
  const values = { matches, total, pools: String(view.pools), common: String(view.common) };
  if (matches === 0) return total === 0 ? t.empty(values) : t.noMatch(values);
  return matches === total ? t.allLines(values) : t.someLines(values);
}

const PUZZLES: BoardKind<View> = {
  read: readView,
  query: viewQuery,
  start: () => new Worker(new URL("./boards.worker.ts", import.meta.url), { type: "module" }),
};

export function Leaderboard(props: { first: Page<Line>; limit: PageLimit }): JSX.Element {
  const { first, limit } = props;
  const board = useBoard(PUZZLES, first);
  const { view, change } = board;
  return (
    <>
      <Presets view={view} change={change} />
      <SearchForm view={view} change={change} />
      <SearchResults
        kind={PUZZLES}
        board={board}
        describe={describeMatches}
        table={(lines, answered) => (
          <BoardTable lines={lines} view={answered} limit={limit} change={change} />
        )}
        remedies={{
          excludedLetter: [allowLabel(), { all: true }],
          wordNotCommon: [t.countAllWords(), { common: false }],
        }}
        csvName="leaderboard.csv"
      />
    </>
  );
}
