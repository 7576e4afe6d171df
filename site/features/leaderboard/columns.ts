import type { Sort } from "../../../pipeline/bee/search/view.ts";

export const COLUMN_NAMES: Record<Sort, string> = {
  place: "Place",
  letters: "Letters",
  center: "Center",
  score: "Score",
  words: "Words",
  pangrams: "Pangrams",
  perfect: "Perfect",
  bingo: "Bingo",
  spread: "Spread",
};
