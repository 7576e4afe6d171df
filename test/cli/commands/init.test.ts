import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, refusal, runJson, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { canMount, withMount } from "../../support/mounts.ts";

const read = (folder: string, path: string) => readFileSync(join(folder, path), "utf8");

test("init writes settings that take effect, under any title", async () => {
  const cwd = tempFolder();
  const title = `Zoë's "bee" <b> \${{ x }}`;
  const { stdout, stderr } = await succeed(["init", "--title", title], { cwd });
  expect(JSON.parse(read(cwd, "wordpeak.config.json")).title).toBe(title);
  expect(readdirSync(join(cwd, ".github/workflows"))).toEqual([
    "list-diff.yml",
    "prove.yml",
    "publish.yml",
    "solve-in-parts.yml",
  ]);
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
  expect(stderr).toMatch(
    /set its "title" yourself.*\n.*Add out and !wordpeak-\*.tgz to .gitignore/,
  );
});

test("init refuses an empty title, and a file where it needs a folder", async () => {
  const cwd = tempFolder({ words: "my list" });
  expect(await refusal(["init", "--title", " "], { cwd })).toMatch(/title is empty/);
  expect(await refusal(["init"], { cwd })).toMatch(/words\/add.txt cannot be written.*Rename/);
  expect(readdirSync(cwd)).toEqual(["words"]);
});

test("--host pages writes that workflow instead, and no other host is known", async () => {
  const cwd = tempFolder();
  expect(await refusal(["init", "--host", "ftp"], { cwd })).toMatch(/s3, pages/);
  const { stdout } = await succeed(["init", "--host", "pages"], { cwd });
  expect(readdirSync(join(cwd, ".github/workflows"))).toEqual([
    "list-diff.yml",
    "pages.yml",
    "prove.yml",
    "solve-in-parts.yml",
  ]);
  expect(stdout).toMatch(/under Pages,\s+set the source to "GitHub Actions"/);
});

test.skipIf(!canMount())("on a full disk, init says so and leaves no part of a file", () => {
  const disk = tempFolder();
  const script = 'cd "$1" && "$2" "$3" init; echo "exit $?"; find . -type f';
  const { stdout, stderr } = withMount(
    ["-t", "tmpfs", "-o", "size=1", "none", disk],
    ["sh", "-c", script, "sh", disk, process.execPath, BIN],
  );
  expect(stderr).toMatch(/^error: The disk is full/);
  expect(stdout).toBe("exit 1\n./words/add.txt\n");
});

test("init fills in an empty file that an earlier release left on a full disk", async () => {
  const cwd = tempFolder({ "wordpeak.config.json": "" });
  await succeed(["init", "--title", "Ours"], { cwd });
  expect(JSON.parse(read(cwd, "wordpeak.config.json")).title).toBe("Ours");
});
