// What the reader has asked the leaderboard for, and how that is written in an address. Each field
// has the name of its URL parameter and of its form control. See docs/reference/leaderboard.md.

/** The columns of the site's table, of `top` and of the CSV. Each can be sorted by. */
export const COLUMN_NAMES = [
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

export type Sort = (typeof COLUMN_NAMES)[number];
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
  /** Includes the pools that have an excluded letter, such as S. */
  all: false,
  common: false,
  pools: false,
};

export type View = typeof TEXTS & typeof SWITCHES & { sort: Sort; order: Order; page: number };

export const DEFAULT_VIEW: View = { ...TEXTS, ...SWITCHES, sort: "score", order: "desc", page: 1 };

/** The same for the leaderboard of words. */
export const DEFAULT_WORD_VIEW = { find: "", common: false, pangrams: false, page: 1 };

export type WordView = typeof DEFAULT_WORD_VIEW;

/** The order in which a column is sorted unless the reader turns it around. */
export function usualOrder(sort: Sort): Order {
  return ["place", "letters", "center"].includes(sort) ? "asc" : "desc";
}

/** Any query gives a view. What cannot be understood is left at its default. */
export function readView(query: URLSearchParams): View {
  const sort = COLUMN_NAMES.find((name) => name === query.get("sort")) ?? DEFAULT_VIEW.sort;
  const order = ORDERS.find((name) => name === query.get("order"));
  return { ...readFields(DEFAULT_VIEW, query), sort, order: order ?? usualOrder(sort) };
}

/** "?letters=ing", or nothing for the default view. */
export function viewQuery(view: View): string {
  return writeFields({ ...DEFAULT_VIEW, order: usualOrder(view.sort) }, view);
}

export function readWordView(query: URLSearchParams): WordView {
  return readFields(DEFAULT_WORD_VIEW, query);
}

export function wordViewQuery(view: WordView): string {
  return writeFields(DEFAULT_WORD_VIEW, view);
}

function readFields<Fields extends object>(defaults: Fields, query: URLSearchParams): Fields {
  const read = (text: string | null, usual: unknown): unknown => {
    if (typeof usual === "string") return text ?? usual;
    if (typeof usual === "boolean") return text === "1";
    return Number.isSafeInteger(Number(text)) && Number(text) > 1 ? Number(text) : usual;
  };
  const fields = Object.entries(defaults).map(([name, usual]) => [
    name,
    read(query.get(name), usual),
  ]);
  return Object.fromEntries(fields);
}

function writeFields<Fields extends object>(defaults: Fields, view: Fields): string {
  const query = new URLSearchParams();
  for (const [name, usual] of Object.entries(defaults)) {
    const value = view[name as keyof Fields];
    if (value !== usual) query.set(name, value === true ? "1" : String(value));
  }
  return String(query) && `?${query}`;
}
