import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Order, type Sort, usualOrder, type View } from "../../../pipeline/bee/search/view.ts";
import { Rich } from "../../components/Rich.tsx";
import { listLetters } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import { SITE } from "../../setup.ts";
import { COLUMNS, SHOWN_COLUMNS } from "./columns.ts";
import { controlsOf, IF_WIDE, PageForm } from "./controls.tsx";
import { GENIUS } from "./Presets.tsx";
import type { ChangeView } from "./use-board.ts";

interface Props {
  view: View;
  change: ChangeView<View>;
}

const t = messages("board");

export const allowLabel = (): string => t.allow({ letters: listLetters(SITE.exclude) });

const RANGES = [
  ["minScore", "maxScore"],
  ["minWords", "maxWords"],
  ["minPangrams", "maxPangrams"],
] as const;

const FOLDED_FIELDS = [...RANGES.flat(), ...(["apart", "perfect", "bingo", "genius"] as const)];

/** The Filters button unfolds the rarer fields. A phone folds more of them, unless they are in use. */
export function SearchForm({ view, change }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { letters, number, toggle } = controlsOf(view, change);
  const inUse = FOLDED_FIELDS.filter((name) => view[name]).length;
  return (
    <PageForm label={t.searchPuzzles()} isOpen={isOpen}>
      <div class="board-first">
        {letters("letters", t.letters())}
        {letters("center", t.center())}
        <div class="folded-on-phone">
          {letters("without", t.without())}
          {letters("word", t.word())}
        </div>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Rich text={t.filters()} tags={IF_WIDE} />
          {inUse > 0 && (
            <mark>
              <Rich text={t.inUse({ count: inUse })} tags={IF_WIDE} />
            </mark>
          )}
        </button>
      </div>
      <div class="toggles folded-on-phone">
        {SITE.exclude && toggle("all", allowLabel())}
        {(SITE.hasCommon || view.common) && toggle("common", t.common())}
        {toggle("pools", t.pools())}
      </div>
      <div class="board-folded" hidden={!isOpen}>
        <div class="board-ranges">
          {RANGES.map((range) => (
            <div class="board-fields" key={range[0]}>
              {range.map((name) => number(name, t[name]()))}
            </div>
          ))}
        </div>
        <div class="toggles">
          {SITE.rules.reuse && toggle("perfect", t.perfect())}
          {toggle("bingo", t.bingo())}
          {toggle("genius", t.genius(GENIUS))}
        </div>
        <div class="board-ranges">
          {letters("apart", t.apart())}
          <OrderFields view={view} change={change} />
        </div>
      </div>
    </PageForm>
  );
}

/** A narrow screen has no room for every column's heading, so the order can be chosen here too. */
function OrderFields({ view, change }: Props): JSX.Element {
  const sortBy = (sort: Sort): void => change({ sort, order: usualOrder(sort) });
  return (
    <div class="board-fields">
      <label class="field">
        {t.sortBy()}
        <select value={view.sort} onChange={(event) => sortBy(event.currentTarget.value as Sort)}>
          {SHOWN_COLUMNS.map((sort) => (
            <option key={sort} value={sort}>
              {COLUMNS[sort].heading}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        {t.order()}
        <select
          value={view.order}
          onChange={(event) => change({ order: event.currentTarget.value as Order })}
        >
          <option value="desc">{t.descending()}</option>
          <option value="asc">{t.ascending()}</option>
        </select>
      </label>
    </div>
  );
}
