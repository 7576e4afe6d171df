// A preset only fills in the form, so the reader can see what it asks and adjust it.
import { DEFAULT_VIEW, type View } from "./view.ts";

export interface Preset {
  name: string;
  /** Shown while the preset is in use. */
  note?: string;
  changes: Partial<View>;
}

const ORDERS: Preset[] = [
  { name: "Highest", changes: { sort: "score", order: "desc" } },
  { name: "Lowest", changes: { sort: "score", order: "asc" } },
  {
    name: "Most pangrams",
    note: "A pool's pangrams count whichever letter is the center.",
    changes: { sort: "pangrams", order: "desc", pools: true },
  },
  {
    name: "Center matters most",
    note: "Spread is the best center's score divided by the worst's.",
    changes: { sort: "spread", order: "desc", pools: true },
  },
];

const FILTERS: Preset[] = [
  {
    name: "One-word Genius",
    note: "In these puzzles one pangram alone reaches Genius.",
    changes: { genius: true },
  },
  {
    name: "Times-sized",
    note:
      "Like most of the Times's puzzles in size: a common pangram, 22 to 65 common words, " +
      "84 to 315 common points, and not both E and R.",
    changes: {
      common: true,
      minWords: "22",
      maxWords: "65",
      minScore: "84",
      maxScore: "315",
      apart: "er",
    },
  },
];

export const PRESETS = [...ORDERS, ...FILTERS];

export function isInUse({ changes }: Preset, view: View): boolean {
  return Object.entries(changes).every(([field, value]) => view[field as keyof View] === value);
}

/**
 * An order replaces the order in use and a filter the filter, and the rest of the search stays.
 * Choosing the filter that is in use takes it off.
 */
export function withPreset(view: View, preset: Preset): View {
  const isFilter = FILTERS.includes(preset);
  const replaced = (isFilter ? FILTERS : ORDERS).filter((other) => isInUse(other, view));
  const fields = replaced.flatMap(({ changes }) => Object.keys(changes) as (keyof View)[]);
  const cleared = Object.fromEntries(fields.map((field) => [field, DEFAULT_VIEW[field]]));
  const changes = isFilter && replaced.includes(preset) ? {} : preset.changes;
  return { ...view, ...cleared, ...changes, page: 1 };
}
