import { beforeAll, describe, expect, test } from "vitest";
import { readArtifact, readManifest } from "../../../../pipeline/artifacts/store.ts";
import { findEnableFolder } from "../../../support/parts.ts";
import { chromiumPath, enableSite, open, serve } from "../../../support/site.ts";
import { readTable } from "../puzzle/reading.ts";

/** The bars as a reader sees them: each piece is in the lane and under the tile that it lies at. */
function readBars() {
  const tiles = [...document.querySelectorAll(".tiles span")].map((one) =>
    one.getBoundingClientRect(),
  );
  const growing = new Map();
  const bars = [];
  for (const piece of document.querySelectorAll(".tiles b")) {
    const { x, y, width } = piece.getBoundingClientRect();
    const middle = x + width / 2;
    const at = tiles.findLastIndex((tile) => tile.y < y && tile.x < middle && middle < tile.right);
    const lane = Math.round(y - tiles[at].y);
    const bar = growing.get(lane) ?? { word: "", start: at };
    bar.word += piece.textContent.toLowerCase();
    growing.set(lane, bar);
    if (!piece.dataset.points) continue;
    bars.push({ ...bar, points: Number(piece.dataset.points) });
    growing.delete(lane);
  }
  return bars;
}

describe.skipIf(!chromiumPath || !findEnableFolder())("the home page on ENABLE", () => {
  let [folder, home] = ["", ""];
  beforeAll(async () => {
    folder = await enableSite();
    home = await serve(folder);
  });

  test("says what the tiles, the list, the daily puzzle, a pool and a place are", async () => {
    const text = await (await open(home, { javaScriptEnabled: false })).innerText("main");
    expect(text).toContain("100 Scrabble tiles");
    expect(text).toMatch(/ENABLE, a list of 172,8\d\d words.*Alan Beale/s);
    expect(text).toContain("Play our own daily puzzle");
    expect(text).toMatch(/A pool is a set of seven letters.*place is .* a pangram and no S\./);
  });

  test("shows where the winner's points come from, without JavaScript", async () => {
    const page = await open(home, { javaScriptEnabled: false });
    expect((await readTable(page, ".sources")).slice(1)).toEqual([
      ["Short: up to 5 letters", "127", "451"],
      ["Long: 6 or more, not pangrams", "360", "2,615"],
      ["Pangrams", "50", "832"],
      ["Total", "537", "3,898"],
      ["Of these, ending in ‑ING", "127", "1,335"],
    ]);
    expect(await page.innerText(".sources figcaption")).toBe(
      "Long words earn 67% of the points. The most productive ending is ‑ING, with 34%.",
    );
  });

  test.each([320, 1280])("draws the best words under their tiles, %i px wide", async (width) => {
    const { record } = await readArtifact(
      `${folder}/data`,
      await readManifest(`${folder}/data`),
      "tiles",
    );
    const page = await open(home, { viewport: { width, height: 640 } });
    const bars = await page.evaluate(readBars);
    expect(record.words).toEqual(expect.arrayContaining(bars));
    expect(bars.map(({ word }) => word)).toEqual(
      expect.arrayContaining(["decarboxylated", "carboxylated", "esquired", "redevelopers"]),
    );
    expect(await page.innerText(".spanned-row .note")).toContain(`are ${bars.length} of the best`);
  });
});
