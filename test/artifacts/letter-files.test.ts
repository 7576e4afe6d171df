import { expect, test } from "vitest";
import { unpackWords } from "../../pipeline/artifacts/front-coding.ts";
import { splitByLetter, splitForPools } from "../../pipeline/artifacts/letter-files.ts";

const none = new Set<string>();
const unmarked = { common: null, masked: none, rude: none, bonus: none, spellings: new Map() };

const wordsByLetter = (words) =>
  Object.fromEntries(
    Object.entries(splitByLetter(words.toSorted(), [], unmarked)).map(([letter, { packed }]) => [
      letter,
      unpackWords(packed).words,
    ]),
  );

test("a word is in the file of its rarest letter alone", () => {
  expect(wordsByLetter(["aaaa", "aaab", "abbb", "abz"])).toEqual({
    a: ["aaaa"],
    b: ["aaab", "abbb"],
    z: ["abz"],
  });
});

test("the files for standard pools leave out the words with an excluded letter", () => {
  const { standard, all } = splitForPools(["aaq", "aaqs"], ["aaaqs"], unmarked, "s");
  expect(standard).toEqual({ q: expect.objectContaining({ packed: "0aaq", unlisted: "" }) });
  expect(all.s).toMatchObject({ packed: "0aaqs", unlisted: "0aaaqs" });
});

test("a new word that makes one letter a little more common than another moves no other word", () => {
  // A and B occur 7 and 8 times, and then 9 and 8 times.
  const words = ["aaaaaa", "ab", "bbbbbbb"];
  expect(wordsByLetter(words).a).toContain("ab");
  expect(wordsByLetter([...words, "aa"]).a).toContain("ab");
});

test("a file has all that is known of its words", () => {
  const marks = {
    common: new Set(["aaa"]),
    masked: new Set(["aaaa", "bb"]),
    rude: new Set(["aaaaa"]),
    bonus: new Set(["aa"]),
    spellings: new Map([["aa", ["aa", "aä"]]]),
  };
  expect(splitByLetter(["aa", "aaa", "aaaa", "aaaaa", "bb"], ["aaaaaa"], marks).a).toEqual({
    packed: "0aa2a*3a4a",
    spellings: "0aa1ä",
    bonus: ["aa"],
    masked: ["aaaa"],
    rude: ["aaaaa"],
    unlisted: "0aaaaaa",
  });
});
