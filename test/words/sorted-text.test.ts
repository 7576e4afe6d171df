import fc from "fast-check";
import { expect, test } from "vitest";
import { asSortedText } from "../../pipeline/words/sorted-text.ts";

test("a text is taken as it lies exactly when its lines are distinct words in order", () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom(..."aaqqß-"), maxLength: 3 }), {
    maxLength: 4,
  });
  let taken = 0;
  fc.assert(
    fc.property(lines, fc.boolean(), fc.constantFrom("\n", "\r\n"), (given, sort, end) => {
      const words = [...(sort ? given.toSorted() : given), "ßßß"];
      const isClean = words.every(
        (word, i) => /^[aqß]+$/.test(word) && word > (words[i - 1] ?? ""),
      );
      const expected = isClean ? { text: words.join("\n"), count: words.length } : null;
      expect(asSortedText(words.join(end) + end, "aqß")).toEqual(expected);
      if (isClean && words.length > 2) taken++;
    }),
    { numRuns: 500 },
  );
  expect(taken).toBeGreaterThan(10);
});
