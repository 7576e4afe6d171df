import type { JSX } from "preact";
import { isWithin, type PageLimit } from "../../../pipeline/artifacts/page-limit.ts";
import type { Line } from "../../../pipeline/bee/search/boards.ts";
import { type Sort, usualOrder, type View } from "../../../pipeline/bee/search/view.ts";
import { CellBar } from "../../components/charts/CellBar.tsx";
import type { ChartedPage } from "../../components/charts/score-figures.ts";
import { puzzleName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { excludedIn, WORDS_LANG } from "../../setup.ts";
import { puzzleUrl } from "../../urls.ts";
import { COLUMNS, SHOWN_COLUMNS } from "./columns.ts";
import type { ChangeView } from "./use-board.ts";

interface Props {
  page: ChartedPage;
  /** The view that this page belongs to, which may be older than the form's. */
  view: View;
  limit: PageLimit;
  change: ChangeView<View>;
}

export function BoardTable({ page, view, limit, change }: Props): JSX.Element {
  const direction = view.order === "asc" ? "ascending" : "descending";
  const classOf = (name: Sort): string => {
    if (name === view.sort) return `col-${name} sorted`;
    return COLUMNS[name].isWideOnly ? `col-${name} wide-only` : `col-${name}`;
  };
  const sortedBy = COLUMNS[view.sort].isWideOnly ? "wide-only" : view.sort;
  const sortBy = (sort: Sort): void =>
    change((latest) => {
      const reversed = latest.order === "asc" ? "desc" : "asc";
      return { sort, order: sort === latest.sort ? reversed : usualOrder(sort) };
    });
  return (
    <table class={`board sorted-by-${sortedBy}`} aria-label={messages("columns").puzzles()}>
      <thead>
        <tr>
          {SHOWN_COLUMNS.map((sort) => (
            <th
              key={sort}
              scope="col"
              class={classOf(sort)}
              aria-sort={sort === view.sort ? direction : undefined}
            >
              <button type="button" onClick={() => sortBy(sort)}>
                {COLUMNS[sort].heading}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {page.lines.map((line) => (
          // No key: rewriting the rows in place is quicker than replacing them at each keystroke.
          <tr>
            {SHOWN_COLUMNS.map((sort) =>
              sort === "letters" ? (
                <th key={sort} scope="row" class={classOf(sort)}>
                  <PuzzleLink line={line} hasPage={hasPage(line, view, limit)} />
                </th>
              ) : (
                <td key={sort} class={classOf(sort)} lang={COLUMNS[sort].lang}>
                  {sort === "score" && <CellBar value={line.score} best={page.histogram.best} />}
                  {COLUMNS[sort].text(line)}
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
  const letters = COLUMNS.letters.text(line);
  const at = line.letters.indexOf(line.center);
  return (
    <a href={puzzleUrl(line, hasPage)} lang={WORDS_LANG} aria-label={puzzleName(line)}>
      {letters.slice(0, at)}
      <b>{COLUMNS.center.text(line)}</b>
      {letters.slice(at + 1)}
    </a>
  );
}

/**
 * Whether a puzzle has a page depends on its full score, which a line scored on common words lacks.
 * Such a line links to the lookup, which goes on to the page if there is one.
 */
function hasPage(line: Line, { common }: View, limit: PageLimit): boolean {
  if (excludedIn(line.letters)) return false;
  return common ? limit === "all" : isWithin(limit, line);
}
