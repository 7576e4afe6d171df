import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusal } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";

test.each([
  [["--pages", "some"], 'Give a whole number, or "all"'],
  [["--base", "a b"], "cannot be a base path"],
  [["--site", "example.org"], "not a site's address"],
])("refuses %j before it writes anything", async (args, message) => {
  const cwd = tempFolder();
  expect(await refusal(["build", ...args], { cwd })).toContain(message);
  expect(readdirSync(cwd)).toEqual([]);
});

test("leaves alone a folder that holds someone's files", async () => {
  const cwd = tempFolder({ "words.txt": "granite\n", "www/notes.txt": "mine" });
  const said = await refusal(["build", "--words", "words.txt", "--out", "www"], { cwd });
  expect(said).toContain("notes.txt, which wordpeak did not write");
  expect(readFileSync(join(cwd, "www/notes.txt"), "utf8")).toBe("mine");
});

test("ends, and leaves no draft, if the results fail while Astro is waiting for them", async () => {
  const cwd = tempFolder({
    "days.csv": "date,letters,center\nsoon,aeginrt,g\n",
    "wordpeak.config.json": '{ "schedule": "days.csv" }',
    "words.txt": "granite\n",
  });
  expect(await refusal(["build", "--words", "words.txt"], { cwd })).toContain('"soon" for a date');
  expect(readdirSync(cwd).sort()).toEqual(["days.csv", "wordpeak.config.json", "words.txt"]);
});
