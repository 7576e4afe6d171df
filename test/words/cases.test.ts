import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { refusal, run, succeed } from "../support/cli.ts";
import { findShared, ROOT } from "../support/parts.ts";
import { read } from "./read.ts";

const FIXTURES = join(ROOT, "test/fixtures");
const cases: Record<string, { words?: string[]; options?: string[] }> = JSON.parse(
  readFileSync(join(FIXTURES, "lists.json"), "utf8"),
);

const ERRORS: Record<string, RegExp> = {
  "empty.txt": /holds no words/,
  "error-page.txt": /is a web page, not a word list/,
  "truncated.json": /broken JSON, at line 1, column 23/,
};

test.each(Object.entries(cases))("%s is read as its case says", async (file, expected) => {
  const args = ["words", "--list", "--words", join(FIXTURES, "lists", file)];
  if (expected.words) {
    const encoding = file === "latin1.txt" ? ["--encoding", "latin1"] : [];
    const { stdout } = await succeed([...args, ...(expected.options ?? []), ...encoding]);
    expect(stdout).toBe(`${expected.words.join("\n")}\n`);
  } else {
    expect(await refusal(args)).toMatch(ERRORS[file]);
  }
});

const fileCases = ["files", "reports"].flatMap((folder) =>
  Object.entries(JSON.parse(readFileSync(join(FIXTURES, folder, "cases.json"), "utf8"))).map(
    ([name, expected]) => ({ name, cwd: join(FIXTURES, folder), ...expected }),
  ),
);

test.each(fileCases)("the command $name ends as its case says", async (expected) => {
  const { cwd, args, words, json, exit = 0, orRefuse } = expected;
  const { code, stdout, stderr } = await run(args, { cwd });
  if (orRefuse && code === 2) return expect(stderr).toMatch(/--column|head the columns|alphabet/);
  expect(code, stderr).toBe(exit);
  if (json) expect(JSON.parse(stdout)).toMatchObject(json);
  else expect(stdout).toBe(words ? `${words.toSorted().join("\n")}\n` : "");
});

const real = findShared("wordlists/real");

describe.skipIf(!real)(
  "a real list in ../shared gives the words that a pattern made for it finds",
  () => {
    const unaccented = (text: string) =>
      text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe");
    test.each([
      ["wamerican.txt", "utf8", /^[a-z]+$/gm, {}],
      ["2of12inf.txt", "utf8", /^[a-z]+(?=[%!]*$)/gm, {}],
      ["english-words.50", "latin1", /^[a-z]+$/gm, { foldAccents: true, encoding: "latin1" }],
      ["french.txt", "utf8", /^[a-z]+$/gm, { foldAccents: true }],
      ["german-counts.txt", "utf8", /^[a-zäöüß]+(?= \d+$)/gm, { alphabet: "a-zäöüß" }],
      ["spanish-counts.txt", "utf8", /^[a-z]+(?= \d+$)/gm, { foldAccents: true }],
    ] as const)("%s", async (name, encoding, pattern, options) => {
      const bytes = readFileSync(join(real, name));
      const text = "foldAccents" in options ? unaccented(bytes.toString(encoding)) : `${bytes}`;
      const { words, reading } = await read(bytes, { name, ...options });
      expect(words).toEqual([...new Set(text.match(pattern))].sort());
      expect(reading.notices).toEqual([]);
    });
  },
);
