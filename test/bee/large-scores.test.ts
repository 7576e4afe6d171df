// Legal rules and lists give scores that 32 bits do not hold.
import { expect, test } from "vitest";
import { solveBoard } from "../../pipeline/bee/board.ts";
import { leaderboardOrder, topPuzzles } from "../../pipeline/bee/leaderboard.ts";
import { rankWords } from "../../pipeline/bee/word-values.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { parseRules } from "../../pipeline/rules/given-rules.ts";

const rules = parseRules({ letters: 10, points: 1000, pangramBonus: 1000 });
const options = { alphabet: ENGLISH, exclude: "", rules };
const POOL = "abcdefghij";

/** The pool, and then a number's digits as letters of the pool. */
const pangram = (number: number) =>
  POOL + String(number).replace(/\d/g, (digit) => POOL[Number(digit)]);

// The first makes a score of just over 2 ** 29, and the second of over 2 ** 31.
test.for([268_437, 1_100_001])("%i pangrams of 2,000 points are all counted", (count) => {
  const words = Array.from({ length: count }, (_, number) => pangram(number));
  const board = solveBoard([...words, "jjjj", "klmnopqrst"], options);
  const best = { letters: POOL, pangramCount: count };
  expect(topPuzzles(board, 2)).toEqual([
    { ...best, center: "j", score: 2000 * count + 1000, wordCount: count + 1 },
    { ...best, center: "a", score: 2000 * count, wordCount: count },
  ]);
  expect([...leaderboardOrder(board)].slice(0, 11)).toEqual([9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10]);
  expect([...board.scores.slice(10)]).toEqual(Array(10).fill(2000));
});

test("a word that earns more than 2 ** 31 points over a board takes first place", () => {
  // One pool, many times over, stands in for as many pools that hold the word.
  const fewer = { ...options, rules: { ...rules, letters: 5 } };
  expect(rankWords(["aaaa", "abcde"], Array(220_000).fill("abcde"), fewer)).toMatchObject([
    { place: 1, word: "abcde", totalPoints: 2000 * 5 * 220_000 },
    { place: 2, word: "aaaa", totalPoints: 1000 * 220_000 },
  ]);
});
