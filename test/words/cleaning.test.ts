import { describe, expect, test } from "vitest";
import { parseAlphabet, parseExclude } from "../../pipeline/rules/typed-alphabet.ts";
import type { ReadOptions } from "../../pipeline/words/read-list.ts";
import { lossWarning } from "../../pipeline/words/report.ts";
import { read as readText } from "./read.ts";

const read = (lines: string[], options?: ReadOptions) => readText(lines.join("\n"), options);
const wordsOf = async (lines: string[], options?: ReadOptions) =>
  (await read(lines, options)).words;

const ENGLISH = "abcdefghijklmnopqrstuvwxyz";

test.each([
  ["ice cream", "phrase"],
  ["ice\u00a0cream", "phrase"],
  ["aren't", "apostrophe"],
  ["aren’t", "apostrophe"],
  ["arenʼt", "apostrophe"],
  ["'tis", "apostrophe"],
  ["x-ray", "hyphen"],
  ["x‑ray", "hyphen"],
  ["-ing", "hyphen"],
  ["Paris", "name"],
  ["iPod", "name"],
  ["café", "alphabet"],
  ["cafe\u0301", "alphabet"],
  ["игра", "alphabet"],
  ["mp3", "symbol"],
  ["etc.", "symbol"],
  ["notepad++", "symbol"],
  ["c#", "symbol"],
  ["game", "duplicate"],
  ["a".repeat(65), "long"],
  ["a".repeat(100_000), "long"],
])("an entry is dropped whole and reported with its line (%#)", async (entry, reason) => {
  const { words, reading } = await read(["game", "glam", entry, "amalgam"]);
  expect(words).toEqual(["amalgam", "game", "glam"]);
  expect(reading.skipped).toMatchObject([{ reason, count: 1, examples: [{ line: 3 }] }]);
});

test("a word of 64 letters is kept", async () => {
  expect(await wordsOf(["a".repeat(64), "x-ray"])).toEqual(["a".repeat(64)]);
});

test("an example cannot send codes to the terminal", async () => {
  const { reading } = await read(["game", "\x1b[2Jglam"]);
  expect(reading.skipped[0].examples[0].text).toBe("\ufffd[2Jglam");
});

test("a list that is not mostly lower case has no names", async () => {
  expect(await wordsOf(["GAME", "PARIS", "glam"])).toEqual(["game", "glam", "paris"]);
  expect(await wordsOf(["Game", "Paris"])).toEqual(["game", "paris"]);
});

describe("other alphabets", () => {
  test.each([
    [["STRAẞE", "KÄFIG", "MAß"], { alphabet: "a-zäöüß" }, ["käfig", "maß", "straße"]],
    [["IŞIK", "İYİ"], { alphabet: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ" }, ["iyi", "ışık"]],
    [["İYİ", "IŞIK"], { foldAccents: true }, ["isik", "iyi"]],
    [["λόγος"], { alphabet: "Α-ΡΣ-Ω", foldAccents: true }, ["λογοσ"]],
    [["ёлка", "игра"], { alphabet: "а-я", foldAccents: true }, ["елка", "игра"]],
    [["niño", "canción"], { alphabet: "a-zñ", foldAccents: true }, ["cancion", "niño"]],
    [["łódź", "smørrebrød", "æther"], { foldAccents: true }, ["aether", "lodz", "smorrebrod"]],
    [["ﬁne", "ｇａｍｅ"], {}, ["fine", "game"]],
    [["game", "jazz"], { alphabet: "a-m" }, ["game"]],
  ])("%j with %j", async (lines, options, words) => {
    expect(await wordsOf(lines, options)).toEqual(words);
  });

  test.each(["a-zäöüß", "ẞ Ü Ö Ä A-Z", `${[...ENGLISH]},a\u0308,ö,ü,ß`])(
    "%s is the German alphabet",
    (typed) => expect(parseAlphabet(typed)).toBe(`${ENGLISH}ßäöü`),
  );

  test.each([
    ["a-zа-яäöü", /1 to 60 letters, and this has 61/],
    ["", /this has 0/],
    ["a-z1", /"1"/],
    ["z-a", /backward/],
  ])("the alphabet %j is refused", (typed, message) => {
    expect(() => parseAlphabet(typed)).toThrow(message);
  });

  test("standard pools leave out S where there is one, or the letters given", () => {
    expect(parseExclude(undefined, ENGLISH)).toBe("s");
    expect(parseExclude(undefined, "абвгдеж")).toBe("");
    expect(parseExclude("S, E", ENGLISH)).toBe("es");
    expect(parseExclude("", ENGLISH)).toBe("");
    expect(() => parseExclude("ä", ENGLISH)).toThrow(/not in the alphabet/);
    expect(() => parseExclude("none", ENGLISH)).toThrow('--exclude ""');
  });
});

describe("the warning of loss", () => {
  const filler = (count: number) => [...ENGLISH].slice(0, count).map((letter) => `${letter}at`);
  const warning = async (lines: string[]) => lossWarning((await read(lines)).reading);

  test("comes when more than a twentieth is lost, with the option that helps", async () => {
    expect(await warning([...filler(19), "café"])).toBeNull();
    expect(await warning([...filler(18), "café"])).toMatch(/1 of 19 .*--fold-accents.*--alphabet/);
    expect(await warning([...filler(18), "Bier"])).toMatch(/--keep-capitalized/);
  });

  test("counts no title and no duplicate", async () => {
    expect(await warning(["Our word list", "", "game", "game", "glam"])).toBeNull();
  });
});

describe("a letter that is written with several", () => {
  test.each([
    ["a-z,ch,ll", "ch"],
    ["A-Z Ñ CH", "CH"],
    ["a-z, dž", "dž"],
    ["a-z;dzs", "dzs"],
    ["a-zchll", "chll"],
    ["a b c d dd e", "dd"],
  ])("is refused in the alphabet %j", (typed, letter) => {
    expect(() => parseAlphabet(typed)).toThrow(`"${letter}" cannot be one letter`);
  });

  test.each([
    ["a-c, äö", "abcäö"],
    ["Aa Bb Cc", "abc"],
    ["a-c äöü ÄÖÜ", "abcäöü"],
    ["a-cA-C", "abc"],
    ["h-jçıiöş", "hijçöış"],
  ])("is not seen in %j", (typed, alphabet) => {
    expect(parseAlphabet(typed)).toBe(alphabet);
  });

  test.each(["s,ch", "ll", "x-z"])("or a range cannot be excluded: %j", (typed) => {
    expect(() => parseExclude(typed, ENGLISH)).toThrow(/cannot be (one letter|excluded)/);
  });
});
