import { describe, expect, test } from "vitest";
import { loadDefinitions } from "../../pipeline/definitions/load.ts";
import { silentReporter } from "../../pipeline/reporter.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { defaultSettings } from "../../pipeline/settings/settings.ts";
import { languageOf, reportLanguage } from "../../pipeline/words/language.ts";
import type { WordList } from "../../pipeline/words/word-list.ts";
import { tempFolder } from "../support/folders.ts";

const GERMAN = `${ENGLISH}ßäöü`;

function setUp(settings = {}, alphabet = GERMAN, file?: string | Uint8Array) {
  const list = { name: "de.txt", text: "käse\nreis\nwort", size: 3, options: { alphabet } };
  Object.assign(list, { decoding: { alphabet, encoding: "windows-1252" } });
  const folder = tempFolder(file === undefined ? {} : { "defs.txt": file });
  const notices: string[] = [];
  const reporter = { ...silentReporter, notice: (text: string) => notices.push(text) };
  const args = [list as WordList, { ...defaultSettings(folder), ...settings }, reporter] as const;
  return { args, notices };
}

const read = (file: string | Uint8Array) =>
  loadDefinitions(...setUp({ definitions: "defs.txt" }, GERMAN, file).args);

test.each([
  [{}, ENGLISH, "wordnet"],
  [{ language: "en-GB" }, GERMAN, "wordnet"],
  [{ language: "nl" }, ENGLISH, null],
  [{ language: "de", definitions: "wordnet" }, GERMAN, "wordnet"],
  [{ definitions: "none" }, ENGLISH, null],
  [{}, GERMAN, null],
])("the settings %j on the alphabet %s give the definitions %s", async (set, alphabet, kind) => {
  expect(await loadDefinitions(...setUp(set, alphabet).args)).toBe(kind);
});

test("a foreign alphabet with no language is reported, and the setting ends that", () => {
  const { args, notices } = setUp();
  reportLanguage(...args);
  expect(languageOf(args[0], args[1])).toBe("und");
  expect(notices).toEqual([expect.stringMatching(/no definitions.*still masked.*"language"/)]);

  const set = setUp({ language: "de" });
  reportLanguage(...set.args);
  expect(set.notices).toEqual([]);
});

test("a maintainer's list in A to Z is said to be taken for English, and a built-in one is not", () => {
  const { args, notices } = setUp({}, ENGLISH);
  const [list, settings, reporter] = args;
  reportLanguage({ ...list, scowlLevels: async () => new Map() }, settings, reporter);
  reportLanguage(list, settings, reporter);
  expect(notices).toEqual([expect.stringContaining("Taking de.txt to be English")]);
});

describe("a file of definitions", () => {
  const [cheese, rice] = ["aus Milch, gereift", "ein Getreide: weiß"];
  const tabs = `Käse\t${cheese}\nReis\t${rice}\n`;
  test.each([
    ["tabs", tabs],
    ["CRLF, a BOM, a comment and an empty line", `\uFEFF# Meine\n\n${tabs}`.replace(/\n/g, "\r\n")],
    ["UTF-16", Buffer.from(`\uFEFF${tabs}`, "utf16le")],
    ["Windows-1252", Buffer.from(tabs, "latin1")],
    ["colons", `Käse: ${cheese}\nReis : ${rice}`],
    ["dashes", `Käse - ${cheese}\nReis - ${rice}`],
    ["spaces, as Scrabble lists have", `KÄSE ${cheese}\nREIS  ${rice}`],
    ["quoted commas and a header", `word,definition\nKäse,"${cheese}"\nReis,${rice}`],
    ["commas, typed by hand", `Käse, ${cheese}\nReis, ${rice}`],
    [
      "semicolons and a German header",
      `sep=;\nWort;Bedeutung;\nKäse;${cheese};\nReis;${rice};\n;;`,
    ],
    ["named columns", `part of speech,Meaning,Word\n1,"aus Milch,\ngereift",Käse\n2,${rice},Reis`],
    [
      "a title and a comment that a spreadsheet saved",
      `Unser Wörterbuch,\n"# Stand: Mai, Juni",\nWord,Definition\nKäse,"${cheese}"\nReis,${rice}`,
    ],
    ["a JSON object", JSON.stringify({ Käse: cheese, Reis: [rice], wort: null })],
    [
      "JSON records",
      JSON.stringify([
        { word: "Käse", definition: cheese, id: 1 },
        { Word: "Reis", meanings: [rice] },
      ]),
    ],
  ])("is read with %s", async (_, file) => {
    expect(await read(file)).toEqual({ käse: [cheese], reis: [rice] });
  });

  test("keeps quotes that do not wrap a cell between tabs", async () => {
    expect(await read('Käse\t"Brie" ist einer')).toEqual({ käse: ['"Brie" ist einer'] });
  });

  test("may start with the word for a word", async () => {
    expect(await read("Wort\tein Ausdruck")).toEqual({ wort: ["ein Ausdruck"] });
  });

  test("gives a word each of its lines, and reports what it skips", async () => {
    const file = "Reis: Korn\nReis mit Ei: ein Essen\nReis: Zweig\nKäse:\n";
    const { args, notices } = setUp({ definitions: "defs.txt" }, GERMAN, file);
    expect(await loadDefinitions(...args)).toEqual({ reis: ["Korn", "Zweig"] });
    expect(notices[0]).toMatch(/defines 1 of 3 words. Skipped 2 entries .* "Reis mit Ei"/);
  });

  test.each([
    ["", /defines no word of de.txt/],
    ["Käse\nReis\n", /defines no word/],
    ["Käse\tNomen\taus Milch\nReis\tNomen\tKorn", /Which column of defs.txt/],
    ["Käse,gelb,12\nReis,Korn,\n", /Which column of defs.txt/],
    ["Käse: gelb\nReis: Korn\nWort ein Ausdruck", /Line 3 of defs.txt .* no ":"/],
    ['Käse,"gelb\nReis,Korn', /Line 1 of defs.txt has a stray or open quote/],
    ["Reis,Korn\nword,definition\nKäse,gelb", /Line 1 of defs.txt looks like an entry/],
    ['{"reis": "Korn"', /not valid JSON/],
    ['{"reis": "Korn", "käse": 7}', /Entry 2 of defs.txt/],
  ])("is refused if it is %j", async (file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });
});
