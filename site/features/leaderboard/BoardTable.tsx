import type { JSX } from "preact";
import { isWithin, type PageLimit } from "../../../pipeline/artifacts/page-limit.ts";
import type { Line } from "../../../pipeline/bee/search/boards.ts";
import { SORTS, type Sort, usualOrder, type View } from "../../../pipeline/bee/search/view.ts";
import { puzzleName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { capitals, formatNumber, SITE, WORDS_LANG } from "../../setup.ts";
import { puzzleUrl } from "../../urls.ts";
import type { ChangeView } from "./use-board.ts";

const t = messages("board");
const column = messages("columns");

/** Where no letter is used twice, every pangram is perfect. */
export const COLUMNS = SORTS.filter((sort) => SITE.rules.reuse || sort !== "perfect");

const spreads = new Intl.NumberFormat(SITE.locale, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

function cellText(line: Line, sort: Exclude<Sort, "letters">): string {
  if (sort === "center") return capitals(line.center);
  if (sort === "bingo") return line.bingo ? t.yes() : t.no();
  return sort === "spread" ? `${spreads.format(line.spread)}×` : formatNumber(line[sort]);
}

interface Props {
  lines: Line[];
  /** The view that the lines answer. */
  view: View;
  limit: PageLimit;
  change: ChangeView<View>;
}

export function BoardTable({ lines, view, limit, change }: Props): JSX.Element {
  const direction = view.order === "asc" ? "ascending" : "descending";
  const classOf = (sort: Sort): string => `col-${sort}${sort === view.sort ? " sorted" : ""}`;
  const sortBy = (sort: Sort): void =>
    change((latest) => {
      const reversed = latest.order === "asc" ? "desc" : "asc";
      return { sort, order: sort === latest.sort ? reversed : usualOrder(sort) };
    });
  return (
    <table class={`board sorted-by-${view.sort}`} aria-label={column.puzzles()}>
      <thead>
        <tr>
          {COLUMNS.map((sort) => (
            <th
              key={sort}
              scope="col"
              class={classOf(sort)}
              aria-sort={sort === view.sort ? direction : undefined}
            >
              <button type="button" onClick={() => sortBy(sort)}>
                {column[sort]()}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          // No key: rewriting the rows in place is quicker than replacing them at each keystroke.
          <tr>
            {COLUMNS.map((sort) =>
              sort === "letters" ? (
                <th key={sort} scope="row" class={classOf(sort)}>
                  <PuzzleLink line={line} hasPage={hasPage(line, view, limit)} />
                </th>
              ) : (
                <td
                  key={sort}
                  class={classOf(sort)}
                  lang={sort === "center" ? WORDS_LANG : undefined}
                >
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
    <a href={puzzleUrl(line, hasPage)} lang={WORDS_LANG} aria-label={puzzleName(line)}>
      {letters.slice(0, at)}
      <b>{center}</b>
      {letters.slice(at + 1)}
    </a>
  );
}

/** Pages go by the full score. A common line lacks it, and the lookup then finds any page. */
function hasPage(line: Line, { common }: View, limit: PageLimit): boolean {
  if ([...SITE.exclude].some((letter) => line.letters.includes(letter))) return false;
  return common ? limit === "all" : isWithin(limit, line);
}
