import { expect, test } from "vitest";
import { veiledTiles } from "../../../../site/components/masking/veiled-tiles.ts";

function veiled(row: string, words: string[]) {
  const scored = { row, words: words.map((word) => ({ word, points: 1, start: 0 })) };
  const places = veiledTiles(scored, ["bad"]);
  return [...row].map((tile, place) => (places.has(place) ? "•" : tile)).join("");
}

test("every appearance of a masked word is veiled, blanks too", () => {
  expect(veiled("badxbAd", ["bad", "ad"])).toBe("•••x•••");
});

test("so is a masked word that the list lacks, and so does not score", () => {
  expect(veiled("xbadx", ["ad"])).toBe("x•••x");
});

test("a masked word within a harmless one stays, but not one that only overlaps it", () => {
  expect(veiled("badgexbadd", ["bad", "badge", "add"])).toBe("badgex•••d");
});
