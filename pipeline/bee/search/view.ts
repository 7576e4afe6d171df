// What the reader has asked the leaderboard for, and how that is written in an address. Each field
// has the name of its URL parameter and of its form control. See docs/leaderboard.md.

export const SORTS = [
  "place",
  "letters",
  "center",
  "score",
  "words",
  "pangrams",
  "perfect",
  "bingo",
  "spread",
] as const;

export const ORDERS = ["asc", "desc"] as const;

export type Sort = (typeof SORTS)[number];
export type Order = (typeof ORDERS)[number];

/** Searches and limits are kept as typed, so that a mistake can be shown and explained. */
const TEXTS = {
  letters: "",
  without: "",
  center: "",
  word: "",
  apart: "",
  minScore: "",
  maxScore: "",
  minWords: "",
  maxWords: "",
  minPangrams: "",
  maxPangrams: "",
};

const SWITCHES = {
  perfect: false,
  bingo: false,
  genius: false,
  all: false,
  common: false,
  pools: false,
};

export type View = typeof TEXTS & typeof SWITCHES & { sort: Sort; order: Order; page: number };

export type TextField = keyof typeof TEXTS;
export type SwitchField = keyof typeof SWITCHES;

const TEXT_FIELDS = Object.keys(TEXTS) as TextField[];
const SWITCH_FIELDS = Object.keys(SWITCHES) as SwitchField[];

export const DEFAULT_VIEW: View = { ...TEXTS, ...SWITCHES, sort: "score", order: "desc", page: 1 };

/** The order in which a column is sorted unless the reader turns it around. */
export function usualOrder(sort: Sort): Order {
  return ["place", "letters", "center"].includes(sort) ? "asc" : "desc";
}

/** Any query gives a view. What cannot be understood is left at its default. */
export function readView(query: URLSearchParams): View {
  const sort = SORTS.find((name) => name === query.get("sort")) ?? DEFAULT_VIEW.sort;
  const order = ORDERS.find((name) => name === query.get("order"));
  const page = Number(query.get("page"));
  const view: View = {
    ...DEFAULT_VIEW,
    sort,
    order: order ?? usualOrder(sort),
    page: Number.isSafeInteger(page) && page > 1 ? page : 1,
  };
  for (const field of TEXT_FIELDS) view[field] = query.get(field) ?? "";
  for (const field of SWITCH_FIELDS) view[field] = query.get(field) === "1";
  return view;
}

/** "?letters=ing", or nothing for the default view. */
export function viewQuery(view: View): string {
  const query = new URLSearchParams();
  for (const field of TEXT_FIELDS) if (view[field]) query.set(field, view[field]);
  for (const field of SWITCH_FIELDS) if (view[field]) query.set(field, "1");
  if (view.sort !== DEFAULT_VIEW.sort) query.set("sort", view.sort);
  if (view.order !== usualOrder(view.sort)) query.set("order", view.order);
  if (view.page > 1) query.set("page", String(view.page));
  return String(query) && `?${query}`;
}
