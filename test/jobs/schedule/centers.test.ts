import { expect, test } from "vitest";
import { Random } from "../../../pipeline/rules/random.ts";
import { openDesk, setClock } from "./desk.ts";

/** In this made-up language, half of the letters make up a sixth of the text. */
const [COMMON, RARE] = ["aeinrt", "jkqxyz"];
const TEXT = COMMON.repeat(5) + RARE;

function makeUpWords() {
  const random = new Random(1);
  const word = (length) => Array.from({ length }, () => TEXT[random.below(TEXT.length)]).join("");
  return Array.from({ length: 6000 }, () => word(4 + random.below(5))).join("\n");
}

test.for([60, 6])("centers are spread as the letters are, filling %i days a run", async (count) => {
  setClock("2027-01-01");
  const desk = openDesk({ list: makeUpWords() });
  desk.settings.rules = { letters: 7, reuse: false };
  for (let filled = 0; filled < 60; filled += count) await desk.run({ fill: { days: count } });

  const { days } = await desk.run();
  expect(new Set(days.map(({ letters }) => letters)).size).toBe(60);
  for (const letter of COMMON + RARE) {
    const share = (COMMON.includes(letter) ? 5 : 1) / TEXT.length;
    const turns = days.filter(({ center }) => center === letter).length;
    expect(Math.abs(turns - 60 * share), letter).toBeLessThan(2);
  }
  expect(days.filter(({ ranked }) => ranked.length < 20 || ranked.length > 60)).toEqual([]);
});
