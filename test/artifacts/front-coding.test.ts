import fc from "fast-check";
import { expect, test } from "vitest";
import { packWords, unpackWords } from "../../pipeline/artifacts/front-coding.ts";

test("a word is written as the letters it shares, the rest, and its mark", () => {
  expect(packWords(["bead", "beadle", "beam"], (word) => word !== "beadle")).toBe("0bead*4le3m*");
});

test("any sorted list unpacks to its words and marks", () => {
  const word = fc.string({
    unit: fc.constantFrom(..."aaaaaaabßя"),
    minLength: 1,
    maxLength: 30,
    size: "max",
  });
  const isCommon = (text) => text.length % 2 === 0;
  fc.assert(
    fc.property(fc.uniqueArray(word, { maxLength: 40 }), (words) => {
      words.sort();
      expect(unpackWords(packWords(words, isCommon))).toEqual({
        words,
        common: words.filter(isCommon),
      });
    }),
  );
});
