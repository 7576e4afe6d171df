import fc from "fast-check";
import { expect, test } from "vitest";
import { readPlainList } from "../../pipeline/words/plain-list.ts";

test("the fast path takes a text exactly when each line is a word, and sorts it", () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom(..."aaaaqqqqßßß-"), maxLength: 6 }), {
    maxLength: 4,
  });
  let taken = 0;
  fc.assert(
    fc.property(lines, fc.boolean(), fc.constantFrom("\n", "\r\n"), (given, sort, end) => {
      const words = [...(sort ? given.toSorted() : given), "ßßß"];
      const isClean = words.every((word) => /^[aqß]+$/.test(word));
      const sorted = [...new Set(words)].sort();
      const expected = isClean
        ? { text: sorted.join("\n"), count: sorted.length, skipped: expect.any(Array) }
        : null;
      expect(readPlainList(words.join(end) + end, "aqß")).toEqual(expected);
      if (isClean && words.length > 2) taken++;
    }),
    { numRuns: 500 },
  );
  expect(taken).toBeGreaterThan(10);
});

test.each([
  ["aaaa\naaaa\nb", "aaaa\nb"],
  ["abcdefgh\nabcdefg", "abcdefg\nabcdefgh"],
  ["abcdefg\nabcdefgh", "abcdefg\nabcdefgh"],
  ["abcd\nabcd-e", undefined],
  ["a\n\nb", undefined],
  ["\na", undefined],
  [`a\n${"b".repeat(65)}`, undefined],
])("the English text %j gives %j", (text, expected) => {
  expect(readPlainList(text, "abcdefghijklmnopqrstuvwxyz")?.text).toBe(expected);
});

test.each(["abcdefghijklmnopqrstuvwxyz", "abzéю"])(
  "a sorted list in %s is taken with that alphabet's letters, and no other character",
  (alphabet) => {
    const characters = Array.from({ length: 0x460 }, (_, code) => String.fromCharCode(code));
    for (const start of ["b", "bb", "bbb", "bbbb"]) {
      const taken = characters.filter((one) => readPlainList(`a\n${start}${one}z`, alphabet));
      expect(taken.join("")).toBe(`\n${alphabet}`);
    }
  },
);
