import { join } from "node:path";
import { expect, test } from "vitest";
import { loadCopiedSettings } from "../../../pipeline/jobs/diff/revision.ts";
import { tempFolder } from "../../support/folders.ts";

const copyWith = (settings, files = {}) =>
  tempFolder({ "wordpeak.config.json": JSON.stringify(settings), ...files });

test("a commit's settings keep the names of what is built in, even beside such a folder", async () => {
  const names = { bag: "german", definitions: "none", common: "scowl" };
  const folder = tempFolder({ "german/notes.txt": "" });
  expect(await loadCopiedSettings(copyWith(names), folder)).toMatchObject(names);
});

test("a file that the commit lacks is taken from the real folder", async () => {
  const copy = copyWith({ bag: "bag.txt", definitions: "meanings.tsv" }, { "bag.txt": "" });
  const folder = tempFolder({ "bag.txt": "", "meanings.tsv": "" });
  expect(await loadCopiedSettings(copy, folder)).toMatchObject({
    bag: "bag.txt",
    definitions: join(folder, "meanings.tsv"),
  });
});
