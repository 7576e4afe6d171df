import fc from "fast-check";
import { expect, test } from "vitest";
import { gameScoreOf, mergeEarned, updateEarned } from "../../../../site/features/play/earned.ts";

const WORDS = ["constructor", "corn", "count", "court", "onto", "root", "torn", "tutor"];
const RANKS = ["Good", "Great", "Genius", "Queen Bee"];

const someWords = fc.subarray(WORDS);
const changes = {
  list: someWords,
  /** The row's answers, or on a day with no row, the common words. */
  row: someWords,
  masked: fc.subarray(WORDS, { maxLength: 2 }),
  perLetter: fc.nat(3),
  percents: fc.uniqueArray(fc.nat(100), { minLength: 4, maxLength: 4 }),
};
const sites = fc.record(changes);
const steps = fc.array(
  fc.oneof(fc.constantFrom(...WORDS), fc.record(changes, { requiredKeys: [] })),
  { maxLength: 25, size: "max" },
);

function gameOn({ list, row, masked, perLetter, percents }, found) {
  const answer = (word) => ({
    word,
    points: word.length * perLetter,
    pangram: false,
    masked: list.includes(word) && masked.includes(word),
  });
  const rising = percents.toSorted((a, b) => a - b);
  return {
    ranked: list.filter((word) => row.includes(word) && !masked.includes(word)).map(answer),
    found: found.map(answer),
    ranks: Object.fromEntries(RANKS.map((name, at) => [name, rising[at]])),
  };
}

/** Each step finds a word or changes the site. Gives the game after each, from the first found word. */
function play(site, steps) {
  const found = [];
  const history = [];
  for (const step of steps) {
    if (typeof step !== "string") site = { ...site, ...step };
    else if (site.list.includes(step) && !found.includes(step)) found.push(step);
    if (found.length === 0) continue;
    const now = gameOn(site, found);
    const earned = updateEarned(history.at(-1)?.earned ?? null, now);
    history.push({ now, earned: JSON.parse(JSON.stringify(earned)) });
  }
  return history;
}

const heightOf = (earned) => RANKS.indexOf(gameScoreOf(earned).rank);
const wordsOf = (answers) => answers.map(({ word }) => word);

test("no change to the site loses a found word or its points, lowers the rank or raises the total", () => {
  const property = fc.property(sites, steps, (site, steps) => {
    const history = play(site, steps);
    for (const [at, { now, earned }] of history.entries()) {
      const { counted, bonus, needed } = earned;
      expect([...Object.keys(counted), ...Object.keys(bonus)].sort()).toEqual(
        wordsOf(now.found).sort(),
      );
      expect(wordsOf(now.ranked)).toEqual(expect.arrayContaining(Object.keys(needed)));
      expect(updateEarned(earned, now)).toEqual(earned);
      if (at === 0) continue;
      const before = history[at - 1].earned;
      expect(counted).toMatchObject(before.counted);
      expect(bonus).toMatchObject(before.bonus);
      expect(earned.masked).toEqual(expect.arrayContaining(before.masked));
      expect(heightOf(earned)).toBeGreaterThanOrEqual(heightOf(before));
      expect(gameScoreOf(earned).total).toBeLessThanOrEqual(gameScoreOf(before).total);
    }
  });
  fc.assert(property, { numRuns: 300 });
});

test("merging two devices' games loses no word, point or rank of either", () => {
  const games = fc
    .tuple(sites, steps)
    .map(([site, steps]) => play(site, steps).at(-1)?.earned)
    .filter(Boolean);
  const property = fc.property(games, games, (one, other) => {
    const merged = mergeEarned(one, other);
    const words = [merged.counted, merged.bonus, merged.needed].flatMap(Object.keys);
    expect(new Set(words).size).toBe(words.length);
    for (const side of [one, other]) {
      expect(Object.keys({ ...merged.counted, ...merged.bonus })).toEqual(
        expect.arrayContaining(Object.keys({ ...side.counted, ...side.bonus })),
      );
      expect(gameScoreOf(merged).points).toBeGreaterThanOrEqual(gameScoreOf(side).points);
      expect(heightOf(merged)).toBeGreaterThanOrEqual(heightOf(side));
    }
  });
  fc.assert(property, { numRuns: 300 });
});

test("a word that still counts stays needed, and one that was removed and restored is a bonus", () => {
  const list = ["corn", "count", "court"];
  const site = { list, row: WORDS, masked: [], perLetter: 1, percents: [0, 40, 70, 100] };
  const history = play(site, ["corn", { list: ["count"] }, { list }, "court", "count"]);
  expect(history.map(({ earned }) => gameScoreOf(earned))).toMatchObject([
    { points: 4, total: 14, rank: "Good" },
    { points: 4, total: 9, rank: "Great" },
    { points: 4, total: 9, rank: "Great" },
    { points: 4, total: 9, rank: "Great" },
    { points: 9, total: 9, rank: "Queen Bee" },
  ]);
});
