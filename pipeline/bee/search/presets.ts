import { DEFAULT_VIEW, type View } from "./view.ts";

export interface Preset {
  name: string;
  /** Shown while the preset is in use. */
  note: string;
  view: View;
}

function preset(name: string, note: string, changes: Partial<View>): Preset {
  return { name, note, view: { ...DEFAULT_VIEW, ...changes } };
}

/** A preset only fills in the form, so the reader can see what it asks and adjust it. */
export const PRESETS: Preset[] = [
  preset("Highest", "", {}),
  preset("Lowest", "", { order: "asc" }),
  preset("Most pangrams", "A pool's pangrams count whichever letter is the center.", {
    sort: "pangrams",
    pools: true,
  }),
  preset("Center matters most", "Spread is the best center's score divided by the worst's.", {
    sort: "spread",
    pools: true,
  }),
  preset("One-word Genius", "In these puzzles one pangram alone reaches Genius.", { genius: true }),
  preset(
    "Times-sized",
    "Like most of the Times's puzzles in size: a common pangram, 22 to 65 common words, " +
      "84 to 315 common points, and not both E and R.",
    { common: true, minWords: "22", maxWords: "65", minScore: "84", maxScore: "315", apart: "er" },
  ),
];
