import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { allowLabel } from "../../../pipeline/bee/search/read-search.ts";
import {
  type Order,
  SORTS,
  type Sort,
  usualOrder,
  type View,
} from "../../../pipeline/bee/search/view.ts";
import { SITE } from "../../setup.ts";
import { COLUMN_NAMES } from "./BoardTable.tsx";
import { controlsOf, PageForm } from "./controls.tsx";
import type { ChangeView } from "./use-board.ts";

interface Props {
  view: View;
  change: ChangeView<View>;
}

const RANGES = [
  ["Score", "minScore", "maxScore"],
  ["Words", "minWords", "maxWords"],
  ["Pangrams", "minPangrams", "maxPangrams"],
] as const;

const FOLDED_FIELDS = [
  ...RANGES.flatMap(([, min, max]) => [min, max]),
  ...(["apart", "perfect", "bingo", "genius"] as const),
];

/** On a phone, what is `roomy` is folded away too, unless it is in use. */
export function SearchForm({ view, change }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { letters, number, toggle } = controlsOf(view, change);
  const inUse = FOLDED_FIELDS.filter((name) => view[name]).length;
  return (
    <PageForm label="Search the puzzles" isOpen={isOpen}>
      <div class="board-first">
        {letters("letters", "Has letters")}
        {letters("center", "Center letter")}
        <div class="roomy">
          {letters("without", "Lacks letters")}
          {letters("word", "Accepts word")}
        </div>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Filters<span class="if-wide"> and order</span>
          {inUse > 0 && (
            <mark>
              {inUse}
              <span class="if-wide"> in use</span>
            </mark>
          )}
        </button>
      </div>
      <div class="toggles roomy">
        {SITE.exclude && toggle("all", allowLabel(SITE))}
        {(SITE.hasCommon || view.common) && toggle("common", "Common words")}
        {toggle("pools", "One line per pool")}
      </div>
      <div class="board-folded" hidden={!isOpen}>
        <div class="board-ranges">
          {RANGES.map(([name, min, max]) => (
            <div class="board-fields" key={name}>
              {number(min, `${name} from`)}
              {number(max, `${name} up to`)}
            </div>
          ))}
        </div>
        <div class="toggles">
          {toggle("perfect", "Has a perfect pangram")}
          {toggle("bingo", "Has bingo")}
          {toggle("genius", "One pangram reaches Genius")}
        </div>
        <div class="board-ranges">
          {letters("apart", "Not all of these together")}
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
        Sort by
        <select value={view.sort} onChange={(event) => sortBy(event.currentTarget.value as Sort)}>
          {SORTS.map((sort) => (
            <option key={sort} value={sort}>
              {COLUMN_NAMES[sort]}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        Order
        <select
          value={view.order}
          onChange={(event) => change({ order: event.currentTarget.value as Order })}
        >
          <option value="desc">High to low</option>
          <option value="asc">Low to high</option>
        </select>
      </label>
    </div>
  );
}
