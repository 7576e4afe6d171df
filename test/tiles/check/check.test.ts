// Each test gives the checker a certificate that is correct except for one flaw.
import { describe, expect, test } from "vitest";
import { Checker } from "../../../pipeline/tiles/check/check.ts";
import { findFlaw } from "../find-flaw.ts";

const gameOf = (words, tiles, blanks = 0, alphabet = "abcd") => {
  const held = tiles
    .split(" ")
    .map(([letter, count, points]) => [letter, { count: +count, points: +points }]);
  return {
    words: words.split(" ").sort(),
    alphabet,
    bag: { tiles: Object.fromEntries(held), blanks },
  };
};
const at = (tiles, words = {}) => ({ tiles, words });
const check = (game, bound, prices, cases = [{}], more = {}) =>
  findFlaw(game, { bound, blanksFollowed: game.bag.blanks, lostWords: [], prices, cases, ...more });

// AB and BA are each worth 3, so the best row, ABA, scores 6.
const game = gameOf("ab ba", "a21 b12");
const byWords = at({}, { ab: 3000, ba: 3000 });
/** No step gains or loses at these prices, so they rule out no state. */
const loose = at({}, { ab: 4000, ba: 5000 });

describe("prices", () => {
  test("on words or on tiles can each prove a bound", () => {
    expect(check(game, 6, byWords)).toBeNull();
    expect(check(game, 6, at({ b: 6000 }))).toBeNull();
    expect(check(game, 6, at({ b: 6999 }))).toBeNull();
  });

  test.each([
    ["words that add up to more than the bound", 5, byWords, "add up to 6"],
    ["tiles that do, each as often as the bag holds it", 11, at({ a: 6000 }), "add up to 12"],
    ["a price one thousandth too low", 6, at({ b: 5999 }), "earns more"],
    ["a price that is not whole", 6, at({ b: 6000.5 }), "not allowed"],
    ["a price too large to add exactly", 2 ** 50, at({ b: 2 ** 53 }), "not allowed"],
    ["a negative price for a word", 0, at({ b: 6000 }, { dd: -6000 }), "not allowed"],
    ["a negative price for a tile", 5, at({ a: -1000, b: 7000 }), "not allowed"],
    [
      "a word's price above its points, to cancel another's earnings",
      4,
      at({}, { ab: 4000 }),
      "earns more",
    ],
  ])("with %s are refused", (_, bound, prices, flaw) => {
    expect(check(game, bound, prices)).toContain(flaw);
  });

  test("must pay for a row that gains only at its last tile", () => {
    const chain = gameOf("ab bc cd", "a11 b11 c11 d11");
    const even = { a: 1500, b: 1500, c: 1500, d: 1500 };
    expect(check(chain, 6, at(even))).toBeNull();
    expect(check(chain, 5, at({ ...even, d: 1499 }))).toContain("earns more");
  });

  test("need not pay for a word of one letter, or one that the bag cannot spell", () => {
    expect(check(gameOf("a bb bba ad", "a21 b12"), 0, at({}))).toBeNull();
  });
});

describe("blanks", () => {
  // With its blank for B, the row AB scores 5.
  const withBlank = gameOf("ab", "a15", 1);
  const unfollowed = { blanksFollowed: 0 };

  test("that are followed score nothing, and are paid for", () => {
    expect(check(withBlank, 5, at({ "?": 5000 }))).toBeNull();
    expect(check(withBlank, 4, at({ "?": 5000 }))).toContain("add up to 5");
    expect(check(withBlank, 0, at({ b: 5000 }))).toContain("earns more");
    expect(check(gameOf("ab", "a15 b14", 2), 9, at({ a: 5000, b: 4000 }))).toBeNull();
  });

  test("that are not followed supply any letter, at the highest price", () => {
    expect(check(withBlank, 5, at({ b: 5000 }), [{}], unfollowed)).toBeNull();
    expect(check(withBlank, 4, at({ b: 5000 }), [{}], unfollowed)).toContain("add up to 5");
    expect(check(withBlank, 0, at({}), [{}], unfollowed)).toContain("earns more");
  });

  test("must all be followed for rows to be listed", () => {
    const prices = at({ b: 5000 });
    expect(check(withBlank, 4, prices, [{ prices, listed: true }], unfollowed)).toContain(
      "every blank",
    );
  });

  test("cannot stand for a letter that has no capital", () => {
    expect(check(gameOf("aב", "a15", 1, "aב"), 0, at({}))).toBeNull();
  });

  test.each([2, -1, 0.5])("cannot number %s if the bag has one", (blanksFollowed) => {
    expect(check(withBlank, 50, at({ a: 5000 }), [{}], { blanksFollowed })).toContain(
      "cannot follow",
    );
  });

  test("may not be followed into more states than fit in memory", () => {
    const certificate = {
      bound: 0,
      blanksFollowed: 20,
      lostWords: [],
      prices: at({}),
      cases: [{}],
    };
    const checker = new Checker(gameOf("ab".repeat(20), "a11", 20), certificate);
    expect(() => checker.start(100)).toThrow("too many states");
  });
});

describe("a split", () => {
  const withoutAb = { prices: at({}, { ba: 3000 }) };
  const split = (word, present, absent, bound = 6) =>
    check(game, bound, loose, [{ split: word }, present, absent]);

  test("lets only the rows that lack its word ignore it", () => {
    expect(split("ab", { prices: byWords }, withoutAb)).toBeNull();
    expect(split("ab", withoutAb, withoutAb)).toContain("earns more");
    expect(split("ba", { prices: byWords }, withoutAb)).toContain("earns more");
  });

  test("rules out its word at the end of a longer one too", () => {
    const longer = gameOf("ab cab", "a11 b11 c11");
    const cases = [{ split: "ab" }, { prices: at({ a: 5000 }) }, { prices: at({}) }];
    expect(check(longer, 5, at({}, { ab: 9000, cab: 9000 }), cases)).toBeNull();
  });

  test("needs both children closed", () => {
    expect(split("ab", {}, withoutAb)).toContain("add up to 9");
    expect(split("ab", { prices: byWords }, {})).toContain("add up to 9");
    expect(split("ab", { prices: byWords }, { listed: true })).toContain("add up to 9");
    expect(split("ab", { prices: byWords }, { prices: loose })).toContain("add up to 9");
  });

  test("allows a negative price only for its word, where that is present", () => {
    const bonus = { prices: at({ b: 7000 }, { ab: -1000 }) };
    expect(split("ab", bonus, { prices: byWords })).toBeNull();
    expect(split("ba", bonus, { prices: byWords })).toContain("not allowed");
    expect(split("ab", { prices: byWords }, bonus)).toContain("not allowed");
    const deeper = [{ split: "ab" }, { split: "ba" }, bonus, bonus, withoutAb];
    expect(check(game, 6, loose, deeper)).toBeNull();
  });

  test("passes on the graph that its own prices have pruned", () => {
    // AB scores 10 and CB 2, but there is one B. At a price of 11 for it, no row of 11 has a CB.
    const rivals = gameOf("ab cb", "a19 b11 c11");
    const cases = (prices) => [
      { prices, split: "ab" },
      { prices: at({}, { ab: 10_000 }) },
      { prices: at({}) },
    ];
    const wide = at({}, { ab: 10_000, cb: 2000 });
    expect(check(rivals, 10, wide, cases(at({ b: 11_000 })))).toBeNull();
    expect(check(rivals, 10, wide, cases(wide))).toContain("earns more");
    expect(check(rivals, 10, at({ b: 11_000 }), cases(undefined))).toBeNull();
  });

  test.each(["dd", "a", ""])("on %j, which is no word, is refused", (word) => {
    const cases = [{ split: word }, { prices: byWords }, { prices: byWords }];
    expect(check(gameOf("a ab ba", "a21 b12"), 6, loose, cases)).toContain("not a word");
  });

  test("may be on a lost word, which is worth nothing", () => {
    const cases = [{ split: "aba" }, { prices: byWords }, { prices: byWords }];
    expect(check(game, 6, loose, cases, { lostWords: ["aba"] })).toBeNull();
  });

  test.each([[["ab"]], [["aba", "aba"]], [["ax"]], [["a"]]])(
    "cannot have %j as lost words",
    (lostWords) => {
      expect(check(game, 6, byWords, [{}], { lostWords })).toContain("lost word");
    },
  );

  test.each([[[]], [[{}, {}]], [[{ split: "ab" }, {}]], [[{ split: "ab" }, {}, {}, {}]]])(
    "must make one tree: %j",
    (cases) => {
      expect(check(game, 6, byWords, cases)).toContain("one tree");
    },
  );

  test("may go deeper than any stack", () => {
    const cases = [
      ...Array(20_000).fill({ split: "ab" }),
      ...Array(20_001).fill({ prices: byWords }),
    ];
    expect(check(game, 6, loose, cases)).toBeNull();
  });
});

describe("a cut", () => {
  // Two tiles spell AB or BA, for 2. A subtour through both would score 4.
  const subtour = gameOf("ab ba", "a11 b11");
  const cut = { word: "ab", states: ["a", "b", "ba"], bonus: 2000 };
  const prices = at({ a: 2000, b: 2000 });
  const withoutAb = { prices: at({}, { ba: 2000 }) };
  const withCut = (changes, bound = 2) =>
    check(subtour, bound, loose, [
      { split: "ab" },
      { prices, cuts: [{ ...cut, ...changes }] },
      withoutAb,
    ]);

  test("takes its bonus off the total", () => {
    expect(withCut({})).toBeNull();
    expect(withCut({ bonus: 1000 })).toContain("add up to 3");
  });

  test("pays its bonus for entering any state of its set, or one that completes its word", () => {
    expect(withCut({ bonus: 2001 }, 1)).toContain("earns more");
    expect(withCut({ states: [], bonus: 2001 })).toContain("earns more");
    expect(withCut({ states: ["", ...cut.states], bonus: 4000 }, 0)).toContain("earns more");
  });

  test("needs a word that is present, and a bonus that is not negative", () => {
    expect(withCut({ word: "ba" })).toContain("not allowed");
    expect(withCut({ bonus: -1 })).toContain("not allowed");
  });
});

describe("listing", () => {
  const listed = (game, bound, prices) => check(game, bound, prices, [{ prices, listed: true }]);

  test("finds a row that loses nothing, at a total of exactly its score", () => {
    expect(listed(game, 5, byWords)).toContain("a row scores 6");
    expect(listed(game, 5, at({ b: 6000 }))).toContain("a row scores 6");
  });

  test("goes on past a move that loses too much, to one that does not", () => {
    const rivals = gameOf("ca cd", "a11 c11 d19");
    const cases = [{ prices: at({ c: 10_000 }), listed: true }];
    expect(check(rivals, 9, at({}, { ca: 2000, cd: 10_000 }), cases)).toContain("a row scores 10");
  });

  test("tries the least loss first, as a row that has lost a little can afford no other", () => {
    // BCD loses all that a row of 4 can spare, and BCA one more.
    const rivals = gameOf("bca bcd", "a11 b11 c11 d12");
    const cases = [{ prices: at({ b: 5000 }), listed: true }];
    expect(check(rivals, 3, at({}, { bca: 3000, bcd: 4000 }), cases)).toContain("a row scores 4");
  });

  test("does not let a word's later appearance, with a blank, lower its score", () => {
    // BC needs the lettered B, so in ABCABD the blank comes second.
    const twice = gameOf("ab bc abcabd", "a21 b19 c11 d10", 1);
    const prices = at({ b: 20_000, "?": 2000 }, { abcabd: 12_000 });
    expect(listed(twice, 31, prices)).toContain("a row scores 32");
  });

  test("counts a word at its better appearance, whichever comes first", () => {
    // In ABCABD one B is a blank, so AB scores 1 and 10. Only the 1 is a repeat to take off.
    const twice = gameOf("ab abcabd", "a21 b19 c11 d10", 1);
    const prices = at({ b: 10_000, "?": 1000 }, { abcabd: 12_000 });
    expect(listed(twice, 21, prices)).toContain("a row scores 22");
    expect(listed(twice, 22, prices)).toBeNull();
  });
});
