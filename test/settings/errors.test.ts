import { join } from "node:path";
import { expect, test } from "vitest";
import { readRulesFile } from "../../pipeline/settings/schema.ts";
import { loadSettings } from "../../pipeline/settings/settings.ts";
import { tempFolder } from "../support/folders.ts";

/** The settings, with the given text starting on line 3. */
const load = (text: string) =>
  loadSettings(tempFolder({ "wordpeak.config.json": `{\r\n"title": "a: [b",\n${text}\n}\n` }));

test.each([
  ['"add": "a.txt"\n\n"remove": "b.txt"', 3, "A comma is missing"],
  ['"omit": ["tiles" "chains"]', 3, "A comma is missing"],
  ['"add": "a.txt",', 3, "Remove the extra comma"],
  ['"omit": [\n"tiles",\n]', 4, "Remove the extra comma"],
  ['// ours\n"add": "a.txt"', 3, "Remove the comment"],
  ['"add": "a.txt" # ours', 3, "Remove the comment"],
  ['"solveSeconds": 1e3,\n"add": a.txt', 4, "Put keys and text in straight double quotes"],
  ["'add': 'a.txt'", 3, "Put keys and text in straight double quotes"],
  ['"add": “a.txt”', 3, "Put keys and text in straight double quotes"],
  ['"add": "a.txt,\n"remove": "b.txt"', 3, "A quote is not closed"],
  ['"add": "C:\\words\\a.txt"', 3, "Write a backslash as \\\\"],
  ['"add":', 3, "A value is missing"],
  ['"list": {', 4, "The file ends before all of its brackets are closed"],
  ['"add" "a.txt"', 3, "Check the brackets, colons and quotes"],
  ['"omit": ["tiles"', 4, "Check the brackets, colons and quotes"],
])("the syntax error in %j is given with its line and cause", async (text, line, cause) => {
  await expect(load(text)).rejects.toThrow(`line ${line}: this is not valid JSON. ${cause}`);
});

test.each([
  ['"colour": "red"', 'line 3: there is no setting "colour".'],
  ['"langauge": "de"', 'line 3: there is no setting "langauge". Did you mean "language"?'],
  [
    '"list": {"name": "a"},\n"name": "b"',
    'line 4: there is no setting "name". It belongs inside "list".',
  ],
  ['"list": {\n"word": "a"}', 'line 4: there is no setting "list.word". Did you mean "words"?'],
  [
    '"rules": {\n"leters": 9}',
    'line 4: there is no setting "rules.leters". Did you mean "letters"?',
  ],
  [
    '"rules": {\n"letters": 12}',
    'line 4: "rules.letters" cannot be 12. Give a whole number from 5 to 10.',
  ],
  [
    '"rules": "weel"',
    'line 3: "rules" cannot be "weel". Give "bee", "wheel", or their fields in { }.',
  ],
  [
    '"maskEnglish": "no"',
    'line 3: "maskEnglish" cannot be "no". Give true or false, without quotes.',
  ],
  ['"omit": [\n"tiles",\n"bee"]', 'line 5: "omit.1" cannot be "bee". Give "tiles" or "chains".'],
  ['"mostFrequent": 0', 'line 3: "mostFrequent" cannot be 0. Give more than 0.'],
  [
    '"language": "German"',
    'line 3: "language" cannot be "German". Give a tag such as "de" or "pt-BR".',
  ],
])("the wrong setting %j is given with its line and a remedy", async (text, message) => {
  const error = await load(text).catch((thrown) => thrown);
  expect(error.message).toBe(`wordpeak.config.json, ${message} See docs/reference/settings.md.`);
});

test("a file of rules gets the same help", async () => {
  const folder = tempFolder({ "rules.json": '{\n"letters": 9,\n"minlength": 3\n}' });
  await expect(readRulesFile(join(folder, "rules.json"))).rejects.toThrow(
    'rules.json, line 3: there is no rule "minlength". Did you mean "minLength"?',
  );
});
