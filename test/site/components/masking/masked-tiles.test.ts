import { expect, test } from "vitest";
import { maskedPositions } from "../../../../site/components/masking/masked-tiles.ts";

function shown(row: string, words: string[]) {
  const scored = { row, words: words.map((word) => ({ word, points: 1, start: 0 })) };
  const positions = maskedPositions(scored, ["bad"]);
  return [...row].map((tile, position) => (positions.has(position) ? "•" : tile)).join("");
}

test("every appearance of a masked word is hidden, blanks too", () => {
  expect(shown("badxbAd", ["bad", "ad"])).toBe("•••x•••");
});

test("so is a masked word that the list lacks, and so does not score", () => {
  expect(shown("xbadx", ["ad"])).toBe("x•••x");
});

test("a masked word within a harmless one stays, but not one that only overlaps it", () => {
  expect(shown("badgexbadd", ["bad", "badge", "add"])).toBe("badgex•••d");
});
