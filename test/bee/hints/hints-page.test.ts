import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkHintsPage } from "../../../pipeline/bee/hints/check-page.ts";
import { readFoundWords, readPastedWords } from "../../../pipeline/bee/hints/found-words.ts";
import { readHintsPage } from "../../../pipeline/bee/hints/hints-page.ts";
import { ENGLISH } from "../../../pipeline/rules/alphabet.ts";
import { slowPlaces } from "../../reference/hints.ts";

const fixture = (name) => readFileSync(`test/fixtures/hints/${name}.txt`, "utf8");
const spelling = { alphabet: ENGLISH };
const puzzle = { letters: "aeglmpx", center: "g" };
const read = (text) => readHintsPage(text, spelling);
const check = (text) => checkHintsPage(read(text), puzzle, ENGLISH);

const tabs = fixture("tabs");
const { cells, starts } = slowPlaces(fixture("answers").trim().split("\n"));
const whole = { puzzle, words: 20, points: 78, pangrams: 1, cells, starts };

describe("a hints page", () => {
  test.for(
    Object.entries({
      "with tabs": tabs,
      "with spaces": fixture("spaces"),
      "with Windows line ends": fixture("spaces").replace(/\r?\n/g, "\r\n"),
      "on one line": tabs.replace(/\s+/g, " "),
      "with a cell on each line": tabs.replaceAll("\t", "\n"),
      "in lower case, with dashes and hard spaces": tabs
        .toLowerCase()
        .replaceAll("-", "–")
        .replaceAll(" ", "\u00A0"),
      "from a spreadsheet": tabs.replaceAll("\t", ",").replaceAll(",-", ",0"),
      "with the letters run together": tabs.replace(/^[\s\S]*?X/, "GAELMPX"),
      "among prose and comments": `Spelling Bee Forum, Feb. 9, 2024\nIt is a\n${tabs}\n12 Comments\nGA-2 I am a fan`,
    }),
  )("reads the same %s", ([, text]) => {
    expect(read(text)).toEqual(whole);
  });

  test("may be pasted in part", () => {
    expect(read(fixture("grid-only"))).toEqual({ words: 20, cells });
    expect(read(tabs.slice(tabs.indexOf("Two")))).toEqual({ starts });
    expect(read("WORDS: 47, POINTS: 1,165, PANGRAMS: 2 (1 Perfect), BINGO")).toEqual({
      words: 47,
      points: 1165,
      pangrams: 2,
      perfect: 1,
    });
    expect(check(tabs.slice(0, tabs.indexOf("G:"))).cells).toEqual({ a5: 2, a7: 1, e5: 1 });
  });

  test("gives the figure that follows from the others", () => {
    expect(check(`PANGRAMS: 1\n${fixture("grid-only")}`).points).toBe(78);
    expect(check(`POINTS: 78\n${fixture("grid-only")}`).pangrams).toBe(1);
  });

  test.for(["", "G A E L M P X", fixture("answers"), "You have found 2 words\ngame 1\ngleam 5"])(
    "is not seen in %j",
    (text) => expect(read(text)).toBeNull(),
  );

  test.for([
    ["G A E L M P X", "A G E L M P X", "for AEGLMPX, center A, not AEGLMPX, center G"],
    ["PA-1 PE-1", "RA-1 RE-1", "for other letters: AEGLMPX has no R"],
    ["G:\t7", "G:\t8", "row G adds up to 11, but its total says 10"],
    ["G:\t7\t2", "G:\t2\t7", "column 4 adds up to 4, but its total says 9"],
    ["G:\t7\t2", "G:\t7", "row G should have 6 entries, and has 5"],
    [/L:.*\n/, "", "column 5 adds up to 6, but its total says 7"],
    ["\t4\t5\t6\t7\t8\tΣ", "", "lacks its first line"],
    ["WORDS: 20", "WORDS: 21", "says 21 words, but its grid has 20"],
    ["POINTS: 78", "POINTS: 85", "says 85 points, but its grid makes 78"],
    ["PANGRAMS: 1", "PANGRAMS: 3", "says 3 pangrams, but its grid has room for 2"],
    ["GA-7", "GA-6", "10 words starting with G, but the two-letter list has 9"],
  ])("is explained where %s is %j", ([right, wrong, reason]) => {
    expect(() => check(tabs.replace(right, wrong))).toThrow(reason);
  });
});

describe("found words", () => {
  const found = (text) => readFoundWords(text, { letters: "aeginrt", center: "r" }, spelling);

  test("are read as the game shows them, each once", () => {
    const pasted = "You have found 3 words\r\nGranite (pangram)\nGRAIN, rain rain\t4. tiger";
    expect(found(pasted)).toEqual({ words: ["granite", "grain", "rain", "tiger"], refused: [] });
  });

  test("are not cut by what cannot be seen", () => {
    expect(found("gran\u00ADite re\u200Benter").words).toEqual(["granite", "reenter"]);
  });

  test("are refused whole, with the reason", () => {
    expect(found("re-enter tiger’s gain rat script")).toEqual({
      words: [],
      refused: [
        { word: "re-enter", reason: "not only letters" },
        { word: "tiger’s", reason: "not only letters" },
        { word: "gain", reason: "no center letter" },
        { word: "rat", reason: "too short" },
        { word: "script", reason: "other letters" },
      ],
    });
  });
});

describe("a paste", () => {
  const words = ["game", "gleam", "eagle"];

  test.for([
    ["before", `${words.join("\n")}\n${tabs}`],
    ["after", `${tabs}\n${words.join(" ")}`],
    ["on one line after", `${tabs} ${words.join(" ")}`.replace(/\s+/g, " ")],
  ])("keeps the words found %s a hints page", ([, text]) => {
    expect(readPastedWords(text, puzzle, spelling).words).toEqual(words);
    expect(read(text)).toEqual(whole);
  });

  test("of the game's whole page goes by its count, and names what it left out", () => {
    const page =
      "Edited by the desk\nNice\nYou have found 2 words\nTreed\nCider\nE\nC\nD\nDelete\nEnter";
    expect(readPastedWords(page, { letters: "cdeilnrt", center: "e" }, spelling)).toEqual({
      words: ["treed", "cider"],
      refused: [],
      leftOut: ["edited", "nice", "delete", "enter"],
    });
  });
});
