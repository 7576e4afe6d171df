import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { refusal, runJson, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";

const read = (folder: string, path: string) => readFileSync(join(folder, path), "utf8");

test("init writes settings that take effect, under any title", async () => {
  const cwd = tempFolder();
  const title = `Zoë's "bee" <b> \${{ x }}`;
  const { stdout, stderr } = await succeed(["init", "--title", title], { cwd });
  expect(JSON.parse(read(cwd, "wordpeak.config.json")).title).toBe(title);
  expect(readdirSync(join(cwd, ".github/workflows"))).toEqual(["list-diff.yml", "publish.yml"]);
  expect(stdout).toMatch(/Next:\n1\. Install wordpeak here/);
  expect(stderr).toBe("");

  writeFileSync(join(cwd, "words/add.txt"), `${read(cwd, "words/add.txt")}giant\n`);
  writeFileSync(join(cwd, "words/remove.txt"), `${read(cwd, "words/remove.txt")}rate\n`);
  const { words } = await runJson(["score", "aeginrt", "--center", "a", "--words", "-"], {
    cwd,
    input: "rate\ntear\n",
  });
  expect(words.map(({ word }) => word).sort()).toEqual(["giant", "tear"]);
});

test("the title is the folder's name unless one is given", async () => {
  const cwd = tempFolder();
  await succeed(["init"], { cwd });
  expect(JSON.parse(read(cwd, "wordpeak.config.json")).title).toBe(basename(cwd));
});

test("init overwrites nothing, and says what that leaves to do", async () => {
  const mine = {
    "wordpeak.config.json": '{"title":"Mine"}',
    "words/add.txt": "neocon",
    "package.json": "{}",
    ".gitignore": "/node_modules\r\n",
    ".github/workflows/publish.yml": "# mine",
  };
  const cwd = tempFolder(mine);
  const { stdout, stderr } = await succeed(["init", "--title", "New"], { cwd });
  for (const [path, text] of Object.entries(mine)) {
    expect(read(cwd, path)).toBe(text);
    expect(stdout).toContain(`kept   ${path}`);
  }
  expect(stdout).toContain("wrote  words/remove.txt");
  expect(stderr).toMatch(/set its "title" yourself.*\n.*Add out to .gitignore/);
});

test("init refuses an empty title, and a file where it needs a folder", async () => {
  const cwd = tempFolder({ words: "my list" });
  expect(await refusal(["init", "--title", " "], { cwd })).toMatch(/title is empty/);
  expect(await refusal(["init"], { cwd })).toMatch(/words\/add.txt cannot be written.*Rename/);
  expect(readdirSync(cwd)).toEqual(["words"]);
});
