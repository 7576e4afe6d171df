// A preset only fills in the form, so the reader can see what it asks and adjust it.
import { DEFAULT_VIEW, type View } from "./view.ts";

export interface Preset {
  /** As `top --preset` takes it, and as the catalogs know it. */
  name: string;
  changes: Partial<View>;
}

const ORDERS: Preset[] = [
  { name: "highest", changes: { sort: "score", order: "desc" } },
  { name: "lowest", changes: { sort: "score", order: "asc" } },
  { name: "most-pangrams", changes: { sort: "pangrams", order: "desc", pools: true } },
  { name: "center-matters-most", changes: { sort: "spread", order: "desc", pools: true } },
];

const FILTERS: Preset[] = [
  { name: "one-word-genius", changes: { genius: true } },
  {
    name: "times-sized",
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
