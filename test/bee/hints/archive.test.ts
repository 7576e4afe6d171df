// The Times's real puzzles, with the words and levels that a site on ENABLE has.
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { indexPoolWords } from "../../../pipeline/artifacts/pool-words.ts";
import { advise } from "../../../pipeline/bee/hints/advice.ts";
import { findCandidates } from "../../../pipeline/bee/hints/candidates.ts";
import { checkHintsPage } from "../../../pipeline/bee/hints/check-page.ts";
import { readHintsPage } from "../../../pipeline/bee/hints/hints-page.ts";
import { findHintWords } from "../../../pipeline/jobs/hints.ts";
import { loadWordList } from "../../../pipeline/jobs/list/load.ts";
import { findMaskedWords } from "../../../pipeline/jobs/masking/masked-words.ts";
import { Random } from "../../../pipeline/rules/random.ts";
import { slowPlaces, slowPoints, writeHintsPage } from "../../reference/hints.ts";
import { findEnableFolder, findShared } from "../../support/parts.ts";

const [archive, enable] = [findShared("cases/times-archive.json"), findEnableFolder()];

describe.skipIf(!archive || !enable)("the 300 archived puzzles in ../shared", () => {
  test("with nine tenths found, every figure is exact and the likely words are right", async () => {
    vi.stubEnv("WORDLIST_DIR", enable);
    const settings = { list: {}, folder: "." };
    const list = await loadWordList({ words: "enable", offline: true }, settings, console);
    const wordsOf = indexPoolWords(list.text.split("\n"));
    const common = await list.common.load();
    const masked = new Set(await findMaskedWords(list, settings));
    const levels = new Map(
      (await findHintWords(list, settings)).levels.flatMap(({ level, packed }) =>
        unpackWords(packed).words.map((word) => [word, level]),
      ),
    );
    expect([levels.has("halfwit"), levels.has("gazillion")]).toEqual([true, true]);

    const puzzles = JSON.parse(readFileSync(archive, "utf8"));
    expect(puzzles).toHaveLength(300);
    const random = new Random(1);
    let [offered, right, wanted] = [0, 0, 0];
    for (const { letters, center, answers } of puzzles) {
      const puzzle = { letters, center };
      const found = random.shuffled(answers);
      const left = found.splice(Math.round(0.9 * answers.length));
      const listed = wordsOf(letters)
        .filter((word) => word.length >= 4 && word.includes(center))
        .map((word) => ({ word, common: common.has(word), masked: masked.has(word) }));
      const pasted = readHintsPage(writeHintsPage(letters, center, answers), list.options);
      const advice = advise({
        letters,
        found,
        hasCommon: true,
        candidates: findCandidates(puzzle, listed, levels),
        page: checkHintsPage(pasted, puzzle, list.options.alphabet),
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
