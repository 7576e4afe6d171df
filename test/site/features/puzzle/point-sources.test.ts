import { expect, test } from "vitest";
import { answerOf, BEE, WHEEL } from "../../../../pipeline/rules/bee.ts";
import { bestEnding, pointsByKind } from "../../../../site/features/puzzle/point-sources.ts";

const answers = (words: string, rules = BEE) => words.split(" ").map((one) => answerOf(one, rules));
const endingOf = (words: string, offensive = "") =>
  bestEnding(answers(words), (text) => text === offensive);

test("each word is short, long or a pangram, and never two of them", () => {
  expect(pointsByKind(answers("rain train rating tearing"), BEE)).toMatchObject([
    { kind: "short", wordCount: 2, score: 1 + 5 },
    { kind: "long", wordCount: 1, score: 6 },
    { kind: "pangrams", wordCount: 1, score: 7 + 7 },
  ]);
});

test("a wheel has longer short words, and a kind with no word is left out", () => {
  expect(pointsByKind(answers("kraft koffer kartoffel", WHEEL), WHEEL)).toMatchObject([
    { kind: "short", wordCount: 2, score: 2 },
    { kind: "pangrams", wordCount: 1, score: 1 },
  ]);
});

test.each([
  ["rating eating gang rain", { ending: "ing", wordCount: 2, score: 12 }],
  ["rated dared ended date", { ending: "ed", wordCount: 3, score: 15 }],
  ["rates rains tears", { ending: "s", wordCount: 3, score: 15 }],
  ["übung lesung lunge", { ending: "ung", wordCount: 2, score: 11 }],
])("the ending comes from the words: %s", (words, expected) => {
  expect(endingOf(words)).toMatchObject(expected);
});

test("an ending is shared by two words or more, and spells nothing offensive", () => {
  expect(endingOf("tearing rain")).toBeUndefined();
  expect(endingOf("class glass", "ass")?.ending).toBe("ss");
});
