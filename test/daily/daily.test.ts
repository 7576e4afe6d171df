import { describe, expect, test } from "vitest";
import { countedAnswers, indexAnswers } from "../../pipeline/bee/answers.ts";
import { buildCycle, puzzleOn } from "../../pipeline/daily/daily.ts";
import { gradePuzzles } from "../../pipeline/daily/grades.ts";
import { tally } from "../../pipeline/rules/bee.ts";
import { lastDayBegun, localDay, parseDay } from "../../pipeline/rules/days.ts";
import { findDebianList, openList } from "../support/lists.ts";
import { findEnableFolder } from "../support/parts.ts";

const days = (count) => Array.from({ length: count }, (_, at) => parseDay("2027-01-01") + at);

function season({ words, marks, list }, count) {
  const cycle = buildCycle(gradePuzzles(words, marks, list.options));
  return days(count).map((day) => puzzleOn({ cycle, scheduled: [] }, day));
}

const small = (text, list = {}, mask = "") =>
  openList(
    { list: { words: "list", ...list }, mask: "mask" },
    { list: text.replaceAll(" ", "\n"), mask },
  );

test("the day is the one on the player's own calendar, and begins first in Kiribati", () => {
  expect(localDay(new Date(1970, 0, 2, 0, 0))).toBe(1);
  expect(localDay(new Date(1970, 0, 2, 23, 59))).toBe(1);
  expect(localDay(new Date(1970, 0, 3, 0, 0))).toBe(2);
  const moments = ["09:59", "10:00"].map((time) => new Date(`1970-01-02T${time}Z`));
  expect(moments.map(lastDayBegun)).toEqual([1, 2]);
});

test("a scheduled puzzle stands until the next, and the last as long as the one before it", () => {
  const scheduled = [
    [10, "aeginrt:r"],
    [17, "cinoprx:x"],
  ];
  const daily = { cycle: [["aeglmpx:g"]], scheduled };
  expect([9, 10, 16, 17, 23, 24].map((day) => puzzleOn(daily, day).center).join("")).toBe("grrxxg");
  expect(puzzleOn(daily, 16).day).toBe(10);
});

test("a far-off row changes no other day, and one that is 31 days away is not far off", () => {
  const centersOn = (next, days) => {
    const scheduled = [10, 12, next].map((day, at) => [day, `aeginrt:${"aen"[at]}`]);
    return days.map((day) => puzzleOn({ cycle: [["aeglmpx:g"]], scheduled }, day).center).join("");
  };
  expect(centersOn(44, [12, 13, 14, 43, 44, 45, 46])).toBe("eeggnng");
  expect(centersOn(43, [12, 13, 14, 42, 43])).toBe("eeeen");
});

test("a tiny list, in any alphabet, takes turns among the puzzles that it has", async () => {
  const russian = await small("подарки журналы человек учебник кино", { alphabet: "а-я" });
  expect(new Set(season(russian, 40).map(({ letters }) => letters)).size).toBe(3);
});

test("a list with no pangram, or an offensive one in each pool, has no puzzle of the day", async () => {
  expect(season(await small("tree rate"), 1)).toEqual([null]);
  for (const mask of ["tearing", "~tearing"]) {
    expect(season(await small("granite tearing", {}, mask), 1)).toEqual([null]);
  }
});

const [enable, german] = [findEnableFolder(), findDebianList("wngerman")];

describe.for([
  [
    "ENABLE",
    enable,
    { list: { words: "enable", folders: [enable] } },
    /^(cunt|fuck|shit|slut|whor[e]|rap(ed?|ing)$|nigg[ae]r?$|twat$|porn)/,
  ],
  [
    "Debian's German list",
    german,
    { language: "de", list: { words: german, alphabet: "a-zäöüß", keepCapitalized: true } },
    /^(wichs|fick|fotze|arsch|nutte|neger$|hure$)/,
  ],
])("ten years on %s", ([, found, settings, obscene]) => {
  test.skipIf(!found)("need no offensive word, and repeat no pool within 180 days", async () => {
    const opened = await openList(settings);
    const { words, marks, list } = opened;
    const answersOf = indexAnswers(words, marks, list.options);
    const lastSeen = new Map();
    let accepted = 0;
    for (const { letters, center, day } of season(opened, 3653)) {
      const answers = answersOf(letters, center);
      const isBad = ({ word, masked, rude }) => masked || rude || obscene.test(word);
      const ranked = countedAnswers(answers);
      expect([...ranked, ...answers.filter(({ pangram }) => pangram)].filter(isBad)).toEqual([]);
      const { wordCount, score, pangramCount } = tally(ranked);
      expect(
        wordCount >= 20 && wordCount <= 60 && score >= 60 && score <= 300 && pangramCount > 0,
      ).toBe(true);
      expect(day - (lastSeen.get(letters) ?? -Infinity)).toBeGreaterThanOrEqual(180);
      lastSeen.set(letters, day);
      accepted += answers.filter(isBad).length;
    }
    expect(accepted, "as a bonus").toBeGreaterThan(20);
  });
});

test.skipIf(!enable)("adding words, one of them a new pangram, changes few days", async () => {
  const list = { words: "enable", folders: [enable] };
  const before = season(await openList({ list }), 180);
  const after = season(await openList({ list, add: "add" }, { add: "neocon\nvloggery" }), 180);
  expect(after.filter(({ letters }, at) => letters !== before[at].letters).length).toBeLessThan(4);
});
