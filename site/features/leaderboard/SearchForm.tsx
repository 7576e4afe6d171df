import type { InputHTMLAttributes, JSX } from "preact";
import { allowLabel } from "../../../pipeline/bee/search/search.ts";
import {
  type Order,
  SORTS,
  type Sort,
  type SwitchField,
  type TextField,
  usualOrder,
  type View,
} from "../../../pipeline/bee/search/view.ts";
import { SITE } from "../../setup.ts";
import { COLUMN_NAMES } from "./columns.ts";
import type { Setup } from "./setup.ts";
import type { SetView } from "./use-view.ts";

interface Props {
  view: View;
  setView: SetView;
  setup: Setup;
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

export function SearchForm({ view, setView, setup }: Props): JSX.Element {
  const change = (changes: Partial<View>, typedIn?: string): void =>
    setView({ ...view, ...changes, page: 1 }, typedIn);

  const text = (name: TextField, label: string, more?: InputHTMLAttributes): JSX.Element => (
    <label class="field">
      {label}
      <input
        name={name}
        value={view[name]}
        onInput={(event) => change({ [name]: event.currentTarget.value }, name)}
        autocapitalize="none"
        autocorrect="off"
        spellcheck={false}
        {...more}
      />
    </label>
  );
  const toggle = (name: SwitchField, label: string): JSX.Element => (
    <label class="toggle">
      <input
        type="checkbox"
        name={name}
        value="1"
        checked={view[name]}
        onChange={(event) => change({ [name]: event.currentTarget.checked })}
      />
      {label}
    </label>
  );
  const inUse = FOLDED_FIELDS.filter((name) => view[name]).length;

  return (
    <form
      class="card board-search needs-script"
      aria-label="Search the puzzles"
      autocomplete="off"
      onSubmit={(event) => event.preventDefault()}
    >
      <div class="board-fields letter-fields">
        {text("letters", "Has letters")}
        {text("without", "Lacks letters")}
        {text("center", "Center letter")}
        {text("word", "Accepts word")}
      </div>
      <div class="toggles">
        {setup.exclude && toggle("all", allowLabel(SITE))}
        {(setup.hasCommon || view.common) && toggle("common", "Common words")}
        {toggle("pools", "One line per pool")}
      </div>
      <details>
        <summary>Filters and order{inUse > 0 && <mark>{inUse} in use</mark>}</summary>
        <div class="board-ranges">
          {RANGES.map(([name, min, max]) => (
            <div class="board-fields" key={name}>
              {text(min, `${name} from`, { inputMode: "numeric" })}
              {text(max, `${name} up to`, { inputMode: "numeric" })}
            </div>
          ))}
        </div>
        <div class="toggles">
          {toggle("perfect", "Has a perfect pangram")}
          {toggle("bingo", "Has bingo")}
          {toggle("genius", "One pangram reaches Genius")}
        </div>
        <div class="board-ranges">
          <div class="letter-fields">{text("apart", "Not all of these together")}</div>
          <OrderFields view={view} change={change} />
        </div>
      </details>
    </form>
  );
}

/** A narrow screen has no room for every column's heading, so the order can be chosen here too. */
function OrderFields(props: { view: View; change: (changes: Partial<View>) => void }): JSX.Element {
  const { view, change } = props;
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
