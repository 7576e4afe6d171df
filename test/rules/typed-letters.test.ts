import { expect, test } from "vitest";
import { capitals, ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { parseCenter, parsePool } from "../../pipeline/rules/typed-letters.ts";

test.each(["AEGINRT", "a,e,g,i,n,r,t", "t r n i g e a", " [R] aeg-int\r\n", "Gartering"])(
  "%j is the pool AEGINRT",
  (typed) => expect(parsePool(typed, ENGLISH)).toBe("aeginrt"),
);

test.each([
  ["aeginrr", /R is repeated, which leaves 6/],
  ["aeginr", /this has 6\. Add 1 more/],
  ["", /this has 0/],
  ["aeginrtxy", /this has 9\. Take away 2/],
  ["aegin7t", /"7" is not a letter/],
  ["aéginrt", /"é" is not a letter/],
])("%j is refused with its cause", (typed, cause) => {
  expect(() => parsePool(typed, ENGLISH)).toThrow(cause);
});

test("a decomposed accent is one letter, and ß stays one letter in capitals", () => {
  const letters = parsePool("GRU\u0308ßEND", `${ENGLISH}ßäöü`);
  expect([letters, capitals(letters)]).toEqual(["degnrßü", "DEGNRßÜ"]);
});

test("a center is one of the pool's letters, in either case", () => {
  expect(parseCenter(" R", "aeginrt")).toBe("r");
  expect(() => parseCenter("x", "aeginrt")).toThrow(/center X is not in the pool/);
  expect(() => parseCenter("ae", "aeginrt")).toThrow(/must be one letter/);
});
