// A preset only fills in the form, so the reader can see what it asks and adjust it.
import type { View } from "./view.ts";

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
 * The view as the reader herself has set it. A field that a preset in use has filled keeps the value
 * that it had `before`.
 */
export function withoutPresets(view: View, before: View): View {
  const inUse = PRESETS.filter((preset) => isInUse(preset, view));
  return undo(inUse, view, before);
}

/**
 * An order replaces the order in use, and choosing a filter that is in use takes it off. The fields
 * of a preset that goes get back the reader's `own` values, from `withoutPresets`.
 */
export function withPreset(view: View, preset: Preset, own: View): View {
  const isOrder = ORDERS.includes(preset);
  const undone = (isOrder ? ORDERS : [preset]).filter((one) => isInUse(one, view));
  const changes = isOrder || undone.length === 0 ? preset.changes : {};
  return { ...undo(undone, view, own), ...changes, page: 1 };
}

function undo(presets: Preset[], view: View, before: View): View {
  const fields = presets.flatMap(({ changes }) => Object.keys(changes) as (keyof View)[]);
  return { ...view, ...Object.fromEntries(fields.map((field) => [field, before[field]])) };
}
