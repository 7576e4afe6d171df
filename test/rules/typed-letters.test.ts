import { expect, test } from "vitest";
import { LANGUAGES, readShippedCatalog } from "../../pipeline/files/messages.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { BEE, WHEEL } from "../../pipeline/rules/bee.ts";
import { capitals } from "../../pipeline/rules/letters.ts";
import {
  parseCenter,
  parsePool,
  parsePuzzle,
  withCenterMarked,
} from "../../pipeline/rules/typed-letters.ts";
import { sentenceOf } from "../support/mistakes.ts";

const english = { alphabet: ENGLISH, rules: BEE };

test("a wheel keeps its repeated letters, the marked center among them", () => {
  const wheel = { ...english, rules: WHEEL };
  for (const typed of ["c[a]talogue", "CATALOGUE, center A"]) {
    expect(parsePuzzle(typed, wheel)).toEqual({ letters: "aaceglotu", center: "a" });
  }
  expect(sentenceOf(() => parsePool("catalog", wheel))).toContain("nine letters, and this has 7");
});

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
  expect(sentenceOf(() => parsePool(typed, english))).toMatch(cause);
});

test("a decomposed accent is one letter, and ß stays one letter in capitals", () => {
  const letters = parsePool("GRU\u0308ßEND", { alphabet: `${ENGLISH}ßäöü`, rules: BEE });
  expect([letters, capitals(letters, ENGLISH)]).toEqual(["degnrßü", "DEGNRẞÜ"]);
});

test("a center is one of the pool's letters, in either case", () => {
  expect(parseCenter(" R", "aeginrt", english)).toBe("r");
  expect(sentenceOf(() => parseCenter("x", "aeginrt", english))).toMatch(
    /center X is not in the pool/,
  );
  expect(sentenceOf(() => parseCenter("ae", "aeginrt", english))).toMatch(/must be one letter/);
});

test.each([
  "[G] A E I N R T",
  "G* AEINRT",
  "G: AEINRT",
  "AEGINRT, center G",
  "AEGINRT center G",
  "aeinrt (centre: g)",
  "Center letter is G. A E I N R T",
  "granite with center g",
  "ae(g)inrt",
  "[G] AEGINRT",
  "AE*G*INRT",
  "A E *G I N R T",
  "AEG*INRT",
  "**G** A E I N R T",
  "\u200b[G\u00ad] AEINRT",
])("%j has the center G", (typed) => {
  expect(parsePuzzle(typed, english)).toEqual({ letters: "aeginrt", center: "g" });
});

test.each(["G A E I N R T", "(aeginrt)", "[a][e][g][i][n][r][t]", "AEGINRT, center "])(
  "%j names no center",
  (typed) => expect(parsePuzzle(typed, english)).toEqual({ letters: "aeginrt", center: null }),
);

test.each(LANGUAGES)("a puzzle's name in the %s catalog is read back", (language) => {
  const { puzzleName } = readShippedCatalog(language).shared;
  const typed = puzzleName.replace("{letters}", "Granite").replace("{center}", "G");
  expect(parsePuzzle(typed, english)).toEqual({ letters: "aeginrt", center: "g" });
});

test.each([
  ["{letters}, midden {center}", " granite,  MIDDEN g", "g"],
  ["{center} w środku (+{letters})", "G w środku (+AEGINRT)", "g"],
  ["{letters}, midden {center}", "granite", null],
  ["{letters}", "granite", null],
])("under an editor's name %j, %j has the center %s", (name, typed, center) => {
  expect(parsePuzzle(withCenterMarked(typed, name), english)).toEqual({
    letters: "aeginrt",
    center,
  });
});

test("a word that begins with CENTER is a pool like any other", () => {
  expect(parsePuzzle("centering", english)).toEqual({ letters: "ceginrt", center: null });
  expect(parsePuzzle("centering, center r", english)).toEqual({ letters: "ceginrt", center: "r" });
});

test("a center given apart comes before a marked one, and either must be in the pool", () => {
  expect(parsePuzzle("[G] AEINRT", english, "R").center).toBe("r");
  expect(sentenceOf(() => parsePuzzle("AEGINRT, center X", english))).toMatch(
    /center X is not in the pool/,
  );
  expect(sentenceOf(() => parsePuzzle("[G] AEIN", english))).toMatch(/Add 2 more/);
});

test("a marked center is read by the list's own rule for capitals", () => {
  const turkish = { alphabet: "abcdefghijklmnoprstuvyzçöüğış", rules: BEE };
  expect(parsePuzzle("[I] İKLMNA", turkish)).toEqual({ letters: "aiklmnı", center: "ı" });
  expect(parsePuzzle("IKLMNA, CENTER I\u0307", turkish).center).toBe("i");
});
