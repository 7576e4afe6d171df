import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readArtifacts } from "../../../pipeline/artifacts/store.ts";
import { refusal, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";

const WORDS = "at\ngranite\ngrate\nrat\nrate\nretains\ntint";
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

async function compute() {
  const cwd = tempFolder({ "words.txt": WORDS });
  const { stdout } = await succeed(["compute", "--words", "words.txt"], { cwd });
  return { stdout, folder: join(cwd, "out/artifacts") };
}

const contents = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => name !== "daily")
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );

test("compute prints the answers, and writes versioned artifacts that the manifest hashes", async () => {
  const { stdout, folder } = await compute();
  expect(stdout).toContain("21 points: AEGINRT center T");
  expect(stdout).toContain("5 letters: GRATE");

  const files = contents(folder);
  const manifest = JSON.parse(files["manifest.json"]);
  expect(manifest).toMatchObject({ format: 1, list: { hash: sha256(WORDS), size: 7 } });
  for (const { path, hash } of Object.values(manifest.files)) {
    expect(sha256(files[path])).toBe(hash);
    expect(JSON.parse(files[path])).toMatchObject({ format: 1, list: manifest.list.name });
  }
  const { bee, beeAll } = await readArtifacts(folder);
  expect(bee.pools).toMatchObject([{ letters: "aeginrt", scores: [20, 20, 19, 15, 15, 20, 21] }]);
  expect(beeAll.pools.map(({ letters }) => letters)).toEqual(["aeginrt", "aeinrst"]);
});

test("two runs, in different folders, give the same bytes", async () => {
  const [first, second] = await Promise.all([compute(), compute()]);
  expect(contents(second.folder)).toEqual(contents(first.folder));
});

test("an artifact that was altered is refused when read", async () => {
  const { folder } = await compute();
  const { manifest } = await readArtifacts(folder);
  appendFileSync(join(folder, manifest.files.chains.path), " ");
  await expect(readArtifacts(folder)).rejects.toThrow(/chains.*differs from what the manifest/);
});

test.each([
  ["notes", /holds diary\.txt/],
  ["words.txt", /is a file/],
  ["words.txt/inside", /is a file/],
  [".", /is the working folder/],
])("compute refuses to write over %s", async (out, cause) => {
  const cwd = tempFolder({ "words.txt": WORDS, "notes/diary.txt": "mine" });
  expect(await refusal(["compute", "--words", "words.txt", "--out", out], { cwd })).toMatch(cause);
  expect(readFileSync(join(cwd, "notes/diary.txt"), "utf8")).toBe("mine");
});
