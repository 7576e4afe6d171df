// The Times's real puzzles, with the words and levels that a site on ENABLE has.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { indexAnswers } from "../../../pipeline/bee/answers.ts";
import { advise } from "../../../pipeline/bee/hints/advice.ts";
import { findCandidates } from "../../../pipeline/bee/hints/candidates.ts";
import { checkHintsPage } from "../../../pipeline/bee/hints/check-page.ts";
import { readHintsPage } from "../../../pipeline/bee/hints/hints-page.ts";
import { findHintWords } from "../../../pipeline/jobs/hints.ts";
import { Random } from "../../../pipeline/rules/random.ts";
import { slowPlaces, slowPoints, writeHintsPage } from "../../reference/hints.ts";
import { openList } from "../../support/lists.ts";
import { findEnableFolder, findShared } from "../../support/parts.ts";

const [archive, enable] = [findShared("cases/times-archive.json"), findEnableFolder()];

describe.skipIf(!archive || !enable)("the 300 archived puzzles in ../shared", () => {
  let [puzzles, options, candidatesOf] = [];
  beforeAll(async () => {
    const { list, words, marks } = await openList({ list: { words: "enable", folders: [enable] } });
    const answersOf = indexAnswers(words, marks, list.options);
    const levels = new Map(
      (await findHintWords(list, marks)).levels.flatMap(({ level, packed }) =>
        unpackWords(packed).words.map((word) => [word, level]),
      ),
    );
    expect(["halfwit", "gazillion", "lubra"].map((word) => levels.has(word))).toEqual([
      true,
      true,
      false,
    ]);
    candidatesOf = (puzzle) =>
      findCandidates(puzzle, answersOf(puzzle.letters, puzzle.center), levels);
    [puzzles, options] = [JSON.parse(readFileSync(archive, "utf8")), list.options];
    expect(puzzles).toHaveLength(300);
  });

  test("with nothing found, the estimated total is within a tenth for 60% of them", () => {
    const near = puzzles.filter(({ letters, center, answers }) => {
      const { total } = advise({
        letters,
        found: [],
        candidates: candidatesOf({ letters, center }),
      });
      return Math.abs(total - slowPoints(answers)) <= slowPoints(answers) / 10;
    });
    console.log(`${near.length} of 300 totals are within a tenth.`);
    expect(near.length).toBeGreaterThanOrEqual(180);
  });

  test("when only an offensive word of the list is left, it is offered as withheld", () => {
    let [cases, first] = [0, 0];
    for (const { letters, center, answers } of puzzles) {
      const puzzle = { letters, center };
      const candidates = candidatesOf(puzzle);
      const pasted = readHintsPage(writeHintsPage(letters, center, answers), options);
      const page = checkHintsPage(pasted, puzzle, options.alphabet);
      for (const { word } of candidates.filter((c) => c.offensive && answers.includes(c.word))) {
        const found = answers.filter((other) => other !== word);
        const advice = advise({ letters, found, candidates, page });
        expect(advice.withheld).toContain(word);
        expect(advice.unknown).toEqual({ slots: {}, pangrams: 0 });
        cases++;
        if (advice.likely[0] === word) first++;
      }
    }
    console.log(`${first} of ${cases} offensive words are the first hint.`);
    expect(first / cases).toBeGreaterThanOrEqual(0.9);
  });

  test("with nine tenths found, every figure is exact and the likely words are right", () => {
    const random = new Random(1);
    let [offered, right, wanted] = [0, 0, 0];
    for (const { letters, center, answers } of puzzles) {
      const puzzle = { letters, center };
      const found = random.shuffled(answers);
      const left = found.splice(Math.round(0.9 * answers.length));
      const pasted = readHintsPage(writeHintsPage(letters, center, answers), options);
      const advice = advise({
        letters,
        found,
        candidates: candidatesOf(puzzle),
        page: checkHintsPage(pasted, puzzle, options.alphabet),
      });

      expect(advice).toMatchObject({
        found: { words: found.length, points: slowPoints(found) },
        total: slowPoints(answers),
        left: {
          words: left.length,
          points: slowPoints(left),
          pangrams: left.filter((word) => new Set(word).size === 7).length,
        },
      });
      expect({ cells: advice.left.cells, starts: advice.left.starts }).toEqual(slowPlaces(left));
      offered += advice.likely.length;
      wanted += left.length;
      right += advice.likely.filter((word) => left.includes(word)).length;
    }
    console.log(`${right} of ${offered} likely words are among the ${wanted} left.`);
    expect(right / offered).toBeGreaterThanOrEqual(0.92);
    expect(right / wanted).toBeGreaterThanOrEqual(0.9);
  });
});
