import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findBingos, puzzleAt, solveBoard } from "../../pipeline/bee/board.ts";
import { leaderboardOrder, topPuzzles } from "../../pipeline/bee/leaderboard.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { BEE, isPangram, isUsable, scorePuzzle } from "../../pipeline/rules/bee.ts";
import { parseRules } from "../../pipeline/rules/given-rules.ts";
import { everyPool, poolsOfPangrams, slowLeaderboard, slowPuzzle } from "../reference/bee.ts";
import { findEnableFolder, readEnable } from "../support/parts.ts";
import { gamesOf } from "./random-rules.ts";

/** All that the fast path knows of each puzzle, in the reference's shape. */
function fastLeaderboard(words, alphabet, exclude, rules = BEE) {
  const distinct = [...new Set<string>(words)];
  const options = { alphabet, exclude, rules };
  const board = solveBoard(distinct, options);
  const wordCounts = board.countWords();
  const bingos = findBingos(
    distinct.filter((word) => isUsable(word, rules)),
    board,
    options,
  );
  return Array.from(leaderboardOrder(board), (puzzle) => ({
    ...puzzleAt(board, puzzle),
    score: board.scores[puzzle],
    wordCount: wordCounts[puzzle],
    pangramCount: board.pangramCounts[board.poolOf[puzzle]],
    perfectCount: board.perfectCounts[board.poolOf[puzzle]],
    bingo: bingos[puzzle] === 1,
  }));
}

/** Lists dense enough to have pangrams, bingos, ties, repeats and words such as AAAA. */
function listsOf(letters: string) {
  const letter = fc.constantFrom(...letters);
  const word = fc.oneof(
    fc.string({ unit: letter, minLength: 1, maxLength: 9 }),
    fc.tuple(letter, fc.integer({ min: 3, max: 8 })).map(([l, length]) => l.repeat(length)),
    fc
      .tuple(
        fc.shuffledSubarray([...letters], { minLength: 7, maxLength: 7 }),
        fc.string({ unit: letter, maxLength: 1 }),
      )
      .map(([pool, extra]) => pool.join("") + extra),
  );
  return fc
    .array(word, { maxLength: 80, size: "max" })
    .map((list) => [...list, ...list.slice(0, 3)]);
}

describe("on random small lists", () => {
  test("the board equals the reference's", () => {
    let bingos = 0;
    fc.assert(
      fc.property(listsOf("abcdersz"), fc.constantFrom("s", "", "z"), (words, exclude) => {
        const expected = slowLeaderboard(words, poolsOfPangrams(words, exclude));
        expect(fastLeaderboard(words, ENGLISH, exclude)).toEqual(expected);
        bingos += expected.filter(({ bingo }) => bingo).length;
      }),
    );
    expect(bingos).toBeGreaterThan(0);
  });

  test("so it does under any rules, and so does each puzzle's own score", () => {
    const puzzles = { true: 0, false: 0 };
    fc.assert(
      fc.property(gamesOf("abcdefghäßz"), fc.constantFrom("", "ä"), ({ rules, words }, exclude) => {
        const expected = slowLeaderboard(words, poolsOfPangrams(words, exclude, rules), rules);
        expect(fastLeaderboard(words, `${ENGLISH}ßä`, exclude, rules)).toEqual(expected);
        for (const { perfectCount, bingo, ...puzzle } of expected.slice(0, 3)) {
          expect(scorePuzzle(words, puzzle, rules)).toMatchObject(puzzle);
        }
        puzzles[rules.reuse] += expected.length;
      }),
      { numRuns: 200 },
    );
    expect(Math.min(puzzles.true, puzzles.false)).toBeGreaterThan(1000);
  });

  test("so it does in an alphabet of 60 letters, some of whose codes are equal modulo 32", () => {
    const alphabet = `${ENGLISH}абвгдежзийклмнопрстуфхцчшщъыьэюяёі`;
    expect(alphabet).toHaveLength(60);
    fc.assert(
      fc.property(listsOf("aqбгдсхяі"), fc.constantFrom("a", "", "с", "і"), (words, exclude) => {
        const expected = slowLeaderboard(words, poolsOfPangrams(words, exclude));
        expect(fastLeaderboard(words, alphabet, exclude)).toEqual(expected);
      }),
    );
  });

  test("a list with more keys than the trie first has room for is scored in full", () => {
    const pools = everyPool("abcdefghijklmnopqrt");
    const board = solveBoard(pools, { alphabet: ENGLISH, exclude: "", rules: BEE });
    expect(board.pools).toEqual(pools.toSorted());
    expect(new Set(board.scores)).toEqual(new Set([14]));
  });

  test("the top of the board is the reference's, wherever the limit cuts a tie", () => {
    fc.assert(
      fc.property(listsOf("abcdersz"), fc.nat(60), (words, limit) => {
        const board = solveBoard([...new Set(words)], {
          alphabet: ENGLISH,
          exclude: "",
          rules: BEE,
        });
        const expected = slowLeaderboard(words, poolsOfPangrams(words, "")).slice(0, limit);
        expect(expected).toMatchObject(topPuzzles(board, limit));
      }),
      { numRuns: 40 },
    );
  });

  test("all 32 letters of the widest alphabet count, the last one too", () => {
    const alphabet = "абвгдежзийклмнопрстуфхцчшщъыьэюя";
    fc.assert(
      fc.property(listsOf("абвгпрьюя"), fc.constantFrom("", "я"), (words, exclude) => {
        const expected = slowLeaderboard(words, poolsOfPangrams(words, exclude));
        expect(fastLeaderboard(words, alphabet, exclude)).toEqual(expected);
      }),
      { numRuns: 40 },
    );
  });

  test("trying every possible pool finds the same leaderboard as starting from pangrams", () => {
    const pools = everyPool("abcdefghi");
    expect(pools).toHaveLength(36);
    fc.assert(
      fc.property(listsOf("abcdefghi"), (words) => {
        const expected = slowLeaderboard(words, pools).filter((p) => p.pangramCount > 0);
        expect(fastLeaderboard(words, ENGLISH, "s")).toEqual(expected);
      }),
      { numRuns: 40 },
    );
  });

  test("one puzzle's score equals the reference's, with a pangram or without", () => {
    fc.assert(
      fc.property(listsOf("abcdersz"), fc.constantFrom(..."abcders"), (words, center) => {
        const { perfectCount, bingo, ...expected } = slowPuzzle(words, "abcders", center);
        const solved = scorePuzzle([...new Set(words)], { letters: "abcders", center }, BEE);
        expect(solved).toMatchObject(expected);
      }),
    );
  });
});

const enableFolder = findEnableFolder();

describe.skipIf(!enableFolder)("on ENABLE", () => {
  const words = enableFolder ? readEnable(enableFolder) : [];
  const board = solveBoard(words, { alphabet: ENGLISH, exclude: "s", rules: BEE });
  const puzzles = topPuzzles(board, Number.POSITIVE_INFINITY);
  const brief = ({ letters, center, score }) => `${letters} ${center} ${score}`;

  test("44,585 words without S are usable, and 14,741 of them are pangrams", () => {
    const usable = words.filter((word) => isUsable(word, BEE) && !word.includes("s"));
    expect([usable.length, usable.filter((word) => isPangram(word, BEE)).length]).toEqual([
      44_585, 14_741,
    ]);
  });

  test("7,986 pools give 55,902 puzzles, whose scores sum to 27,972,532", () => {
    const sum = puzzles.reduce((total, { score }) => total + score, 0);
    expect([board.pools.length, puzzles.length, sum]).toEqual([7986, 55_902, 27_972_532]);
  });

  test("AEGINRT center R leads the published top ten", () => {
    expect(puzzles[0]).toMatchObject({ wordCount: 537, pangramCount: 50 });
    expect(puzzles.slice(0, 10).map(brief)).toEqual([
      "aeginrt r 3898",
      "aeginrt n 3782",
      "aeginrt e 3769",
      "adeinrt e 3672",
      "aeginrt t 3421",
      "aeginrt i 3406",
      "aeginrt a 3372",
      "adeginr e 3271",
      "adeginr r 3236",
      "adeilrt e 3194",
    ]);
    expect(puzzles.map(brief)).toContain("aeginrt g 3095");
  });

  test("CINOPRX center X comes last, with PRINCOX alone", () => {
    const last = puzzles[puzzles.length - 1];
    expect(brief(last)).toBe("cinoprx x 14");
    expect(scorePuzzle(words, last, BEE).words).toEqual([
      { word: "princox", points: 14, pangram: true },
    ]);
  });

  test("with S, AEINRST center E leads 109,193 puzzles", () => {
    const all = solveBoard(words, { alphabet: ENGLISH, exclude: "", rules: BEE });
    expect([all.pools.length, all.scores.length]).toEqual([15_599, 109_193]);
    expect(topPuzzles(all, 1)).toEqual([
      { letters: "aeinrst", center: "e", score: 8681, wordCount: 1179, pangramCount: 86 },
    ]);
  });

  test.for([
    ["a word wheel", "wheel", "adegilnrt e 359", 172_368, 62_480],
    [
      "Paraulògic",
      { minLength: 3, points: { 3: 1, 4: 2 }, pangramBonus: 10 },
      "aeginrt r 4116",
      109_193,
      55_902,
    ],
    [
      "Buchstabiene",
      { letters: 9, reuse: false, minLength: 3, points: { 3: 2, 4: 3 }, pangramBonus: 3 },
      "adegilnrt e 1944",
      172_368,
      62_480,
    ],
  ])("the rules of %s give its figures", ([, given, ...figures]) => {
    const [all, standard] = ["", "s"].map((exclude) =>
      solveBoard(words, { alphabet: ENGLISH, exclude, rules: parseRules(given) }),
    );
    expect([brief(topPuzzles(standard, 1)[0]), all.scores.length, standard.scores.length]).toEqual(
      figures,
    );
  });

  test("every 13th pool equals the reference's, in the same order", () => {
    const withoutS = words.filter((word) => !word.includes("s"));
    const pools = new Set(poolsOfPangrams(words, "s").filter((_, at) => at % 13 === 0));
    const asLine = (puzzle) => Object.values(puzzle).join(" ");
    const found = fastLeaderboard(words, ENGLISH, "s").filter(({ letters }) => pools.has(letters));
    expect(found.length).toBeGreaterThan(4000);
    expect(found.map(asLine)).toEqual(slowLeaderboard(withoutS, [...pools]).map(asLine));
  });
});
