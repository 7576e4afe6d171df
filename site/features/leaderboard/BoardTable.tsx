import type { JSX } from "preact";
import { isWithin } from "../../../pipeline/artifacts/page-limit.ts";
import type { Line } from "../../../pipeline/bee/search/boards.ts";
import { SORTS, type Sort, usualOrder, type View } from "../../../pipeline/bee/search/view.ts";
import { formatNumber } from "../../../pipeline/rules/wording.ts";
import { capitals } from "../../setup.ts";
import { puzzleUrl } from "../../urls.ts";
import { COLUMN_NAMES } from "./columns.ts";
import type { Setup } from "./setup.ts";
import type { SetView } from "./use-view.ts";

interface Props {
  lines: Line[];
  /** The view that the lines answer. */
  view: View;
  setup: Setup;
  setView: SetView;
}

export function BoardTable({ lines, view, setup, setView }: Props): JSX.Element {
  const reversed = view.order === "asc" ? "desc" : "asc";
  const direction = view.order === "asc" ? "ascending" : "descending";
  const classOf = (sort: Sort): string => `col-${sort}${sort === view.sort ? " sorted" : ""}`;
  const sortBy = (sort: Sort): void =>
    setView({ ...view, sort, order: sort === view.sort ? reversed : usualOrder(sort), page: 1 });
  return (
    <table class={`board sorted-by-${view.sort}`} aria-label="Puzzles">
      <thead>
        <tr>
          {SORTS.map((sort) => (
            <th
              key={sort}
              scope="col"
              class={classOf(sort)}
              aria-sort={sort === view.sort ? direction : undefined}
            >
              <button type="button" onClick={() => sortBy(sort)}>
                {COLUMN_NAMES[sort]}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          // No key: rewriting the rows in place is quicker than replacing them at each keystroke.
          <tr>
            {SORTS.map((sort) =>
              sort === "letters" ? (
                <th key={sort} scope="row" class={classOf(sort)}>
                  <PuzzleLink line={line} hasPage={hasPage(line, view, setup)} />
                </th>
              ) : (
                <td key={sort} class={classOf(sort)}>
                  {cellText(line, sort)}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PuzzleLink({ line, hasPage }: { line: Line; hasPage: boolean }): JSX.Element {
  const [letters, center] = [capitals(line.letters), capitals(line.center)];
  const at = line.letters.indexOf(line.center);
  return (
    <a href={puzzleUrl(line, hasPage)} aria-label={`${letters}, center ${center}`}>
      {letters.slice(0, at)}
      <b>{center}</b>
      {letters.slice(at + 1)}
    </a>
  );
}

/** Pages go by the full score. A common line lacks it, and the lookup then finds any page. */
function hasPage(line: Line, { common }: View, { exclude, limit }: Setup): boolean {
  if ([...exclude].some((letter) => line.letters.includes(letter))) return false;
  return common ? limit === "all" : isWithin(limit, line);
}

function cellText(line: Line, column: Exclude<Sort, "letters">): string {
  if (column === "center") return capitals(line.center);
  if (column === "bingo") return line.bingo ? "Yes" : "No";
  if (column === "spread") return `${line.spread.toFixed(1)}×`;
  return formatNumber(line[column]);
}
