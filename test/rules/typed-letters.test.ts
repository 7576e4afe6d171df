import { expect, test } from "vitest";
import { capitals, ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { parseCenter, parsePool } from "../../pipeline/rules/typed-letters.ts";

const english = { alphabet: ENGLISH };

test.each(["AEGINRT", "a,e,g,i,n,r,t", "t r n i g e a", " [R] aeg-int\r\n", "Gartering"])(
  "%j is the pool AEGINRT",
  (typed) => expect(parsePool(typed, english)).toBe("aeginrt"),
);

test.each([
  ["aeginrr", /R is repeated, which leaves 6/],
  ["aeginr", /this has 6\. Add 1 more/],
  ["", /this has 0/],
  ["aeginrtxy", /this has 9\. Take away 2/],
  ["aegin7t", /"7" is not a letter/],
  ["aéginrt", /"é" is not a letter/],
])("%j is refused with its cause", (typed, cause) => {
  expect(() => parsePool(typed, english)).toThrow(cause);
});

test("a decomposed accent is one letter, and ß stays one letter in capitals", () => {
  const letters = parsePool("GRU\u0308ßEND", { alphabet: `${ENGLISH}ßäöü` });
  expect([letters, capitals(letters)]).toEqual(["degnrßü", "DEGNRßÜ"]);
});

test("a center is one of the pool's letters, in either case", () => {
  expect(parseCenter(" R", "aeginrt", english)).toBe("r");
  expect(() => parseCenter("x", "aeginrt", english)).toThrow(/center X is not in the pool/);
  expect(() => parseCenter("ae", "aeginrt", english)).toThrow(/must be one letter/);
});
