import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { unpackWords } from "../../../pipeline/artifacts/front-coding.ts";
import { readArtifacts } from "../../../pipeline/artifacts/store.ts";
import { solveBoard } from "../../../pipeline/bee/board.ts";
import { topPuzzles } from "../../../pipeline/bee/leaderboard.ts";
import { silentReporter } from "../../../pipeline/reporter.ts";
import { loadSettings } from "../../../pipeline/settings/settings.ts";
import { loadWordList } from "../../../pipeline/words/load.ts";
import { refusal, runJson, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { findEnableFolder } from "../../support/parts.ts";

const LIST = "game\nglam\namalgam\nmegaplex\n";
const settings = (fields: object) => ({ "wordpeak.config.json": JSON.stringify(fields) });

describe("the account of a list", () => {
  const cwd = tempFolder({ "ours.csv": "word,n\ngame,1\nParis,2\nglam,3\ncafé,4\namalgam,5\n" });

  test("from `words` has each reason, with examples and their lines", async () => {
    const { stdout } = await succeed(["words", "--words", "ours.csv"], { cwd });
    expect(stdout).toContain('3 words from ours.csv (UTF-8, CSV, column "word")');
    expect(stdout).toContain('1 name: "Paris" (line 3)');
    const { count, skipped } = await runJson(["words", "--words", "ours.csv"], { cwd });
    expect(count).toBe(3);
    expect(skipped).toContainEqual({
      reason: "alphabet",
      count: 1,
      examples: [{ text: "café", line: 5 }],
    });
  });

  test("from other commands is one line, then a warning with the options that help", async () => {
    const { stderr } = await succeed(["chains", "--words", "ours.csv"], { cwd });
    expect(stderr.trimEnd().split("\n")).toEqual([
      expect.stringMatching(/^Read 3 words from ours.csv .*skipped 1 name/),
      expect.stringMatching(/^Warning: 40% .*--keep-capitalized.*--fold-accents/),
    ]);
  });
});

test("standard input takes a packed list, and only one", async () => {
  const { stdout } = await succeed(["words", "--list", "--words", "-"], {
    input: gzipSync("b\na"),
  });
  expect(stdout).toBe("a\nb\n");
  expect(await refusal(["words", "--words", "-", "--add", "-"])).toMatch(/only once/);
});

describe("add and remove files", () => {
  const files = {
    ...settings({ list: { words: "list.txt" }, add: "add.txt", remove: "remove.txt" }),
    "list.txt": LIST,
    "add.txt": "# ours\nlame\nPlea\nmale\ngame\nice cream\n",
    "remove.txt": "glam\nzebra\n",
    "more.json": '["male", "megaplex"]',
  };

  test("apply in turn, have no names, and report what changes nothing", async () => {
    const args = ["words", "--list", "--remove", "more.json"];
    const { stdout, stderr } = await succeed(args, { cwd: tempFolder(files) });
    expect(stdout.split("\n")).toEqual(["amalgam", "game", "lame", "plea", ""]);
    expect(stderr).toContain("1 entry is already in the list: game.");
    expect(stderr).toContain("not in the list, so there is nothing to remove: zebra.");
    expect(stderr).toContain('In add.txt, skipped 1 phrase: "ice cream" (line 6).');
    expect(stderr).toContain("more.json removes what an add file adds: male.");
  });

  test("say that a listed word with a tilde becomes a bonus", async () => {
    const cwd = tempFolder({ ...files, "add.txt": "~game\namalgam\n" });
    const { stdout, stderr } = await succeed(["words"], { cwd });
    expect(stdout).toContain("it makes 1 listed word a bonus; 1 entry was already there");
    expect(stderr).toContain("add.txt makes 1 listed word a bonus on every day: game.");
    expect(stderr).toContain("1 entry is already in the list: amalgam.");
  });

  test("may hold only comments, but must exist and leave a word", async () => {
    const cwd = tempFolder({ ...files, "add.txt": "# none yet\n", "remove.txt": "" });
    expect((await succeed(["words"], { cwd })).stderr).toMatch(/^Read 4 words[^\n]*\n$/);
    expect(await refusal(["words", "--add", "absent"], { cwd })).toMatch(/absent does not exist/);
    expect(await refusal(["words", "--remove", "list.txt"], { cwd })).toMatch(/no words/);
  });
});

test("the settings' name and column are for their own list alone", async () => {
  const cwd = tempFolder({
    ...settings({ list: { words: "a.csv", name: "Ours", column: "fr", foldAccents: true } }),
    "a.csv": "en,fr\nmother,mère\n",
    "b.txt": "café\n",
  });
  const listed = (...args: string[]) => runJson(["words", "--list", ...args], { cwd });
  expect(await listed()).toMatchObject({ name: "Ours", words: ["mere"] });
  expect(await listed("--words", "b.txt")).toMatchObject({ name: "b.txt", words: ["cafe"] });
});

test("an encoding, as an option or a setting, is for each file that is not UTF-8", async () => {
  const cwd = tempFolder({
    ...settings({
      list: { words: "pl.txt", alphabet: "a-zćń", encoding: "latin2" },
      add: "add.txt",
    }),
    "add.txt": "koń\n",
  });
  writeFileSync(join(cwd, "pl.txt"), "\xe6ma\n", "latin1");
  expect((await runJson(["words", "--list"], { cwd })).words).toEqual(["koń", "ćma"]);
  expect(await refusal(["words", "--encoding", "utf-8"], { cwd })).toContain("--encoding");
});

test("--expand-affixes pairs a circumfix, and keeps a name that only its other forms outnumber", async () => {
  const cwd = tempFolder({
    "id.aff":
      "CIRCUMFIX X\nPFX K Y 1\nPFX K 0 ke/AX .\nSFX A Y 1\nSFX A 0 an/X .\n" +
      "PFX D Y 3\nPFX D 0 d' .\nPFX D 0 l' .\nPFX D 0 all' .\n",
    "id.dic": "3\nadil/K\nbaik\nIsonzo/D\n",
  });
  const args = ["words", "--list", "--expand-affixes", "--words", "id.dic"];
  expect((await runJson(args, { cwd })).words).toEqual(["adil", "baik", "keadilan"]);
});

test("--expand-affixes gives the forms that stand alone, and needs the .aff file", async () => {
  const dic = "5\ngame/SU\nglam/NS\nungames/F\nfix/C\nice cream/S\n";
  const cwd = tempFolder({
    "en.aff":
      "SET UTF-8\nNEEDAFFIX N\nFORBIDDENWORD F\nONLYINCOMPOUND C\n" +
      "SFX S Y 1\nSFX S 0 s .\nPFX U Y 1\nPFX U 0 un .\n",
    "en.dic": dic,
    "alone.dic": dic,
  });
  const args = ["words", "--list", "--expand-affixes", "--words"];
  const { words } = await runJson([...args, "en.dic"], { cwd });
  expect(words).toEqual(["game", "games", "glams", "ungame"]);
  expect(await refusal([...args, "alone.dic"], { cwd })).toContain(".aff file");
});

test("a row with no word has the reason that programs know", async () => {
  const { skipped } = await runJson(["words", "--words", "-"], { input: "game,1\n,2\nglam,3" });
  expect(skipped).toMatchObject([{ reason: "blank", count: 1 }]);
});

test("an alphabet and its exclusions reach the solver", async () => {
  const cwd = tempFolder({ "de.txt": "größten\ngro\u0308ße\nrote\n" });
  const args = ["top", "--words", "de.txt", "--alphabet", "a-zäöüß"];
  const { puzzles } = await runJson(args, { cwd });
  // The pangram scores 7 + 7, and GRÖẞE 5.
  expect(puzzles[0]).toMatchObject({ letters: "egnrtßö", center: "e", score: 19 });
  expect((await runJson([...args, "--exclude", "ẞ"], { cwd })).total).toBe(0);
});

describe("artifacts", () => {
  const cwd = tempFolder({
    ...settings({ common: "common.txt", add: "add.txt" }),
    "lists/ours.txt": "game\nglam\namalgam\n",
    "common.txt": "game\n",
    "add.txt": "glam\nlame\n",
    "empty.txt": "",
  });
  const out = join(cwd, "out/artifacts");
  const contents = () =>
    readdirSync(out, { recursive: true })
      .filter((name) => name !== "daily")
      .map((name) => readFileSync(join(out, name), "utf8"));
  beforeAll(() => succeed(["compute", "--words", join(cwd, "lists/ours.txt")], { cwd }));

  test("name the list without its folder, and need no pangram", async () => {
    expect(contents().join()).not.toContain(cwd);
    expect(await readArtifacts(out)).toMatchObject({
      list: { name: "ours.txt" },
      bee: { pools: [] },
    });
  });

  test("count as common the common list's words and the added ones", async () => {
    const { beeWords } = await readArtifacts(out);
    expect(unpackWords(beeWords.packed).common).toEqual(["game", "glam", "lame"]);
  });

  test.each([
    ["empty.txt", /empty.txt holds no words/],
    ["lists", /lists is a folder/],
    ["absent.txt", /absent.txt does not exist/],
  ])("stay whole when the list %s is refused", async (list, message) => {
    const before = contents();
    expect(await refusal(["compute", "--words", list], { cwd })).toMatch(message);
    expect(contents()).toEqual(before);
  });
});

const enableFolder = findEnableFolder();

describe.skipIf(!enableFolder)("on ENABLE", () => {
  const cwd = tempFolder({ neocon: "neocon", lassi: "lassi\nlassis\nrais", princox: "princox" });
  const ask = (...args: string[]) => runJson(args, { cwd, env: { WORDLIST_DIR: enableFolder } });

  test("NEOCON raises ACELNOW center E by 6", async () => {
    const puzzle = ["score", "acelnow", "--center", "e"];
    const [before, after] = [await ask(...puzzle), await ask(...puzzle, "--add", "neocon")];
    expect(after.score - before.score).toBe(6);
  });

  test("LASSI, LASSIS and RAIS give the seven published chains", async () => {
    const { chains } = await ask("chains", "--add", "lassi");
    expect(chains.map(({ word }) => word).join(" ")).toBe(
      "classisms classists glassiest relapsers scrapings sheathers upraisers",
    );
  });

  test("a pool that loses its only pangram leaves the board, and can still be scored", async () => {
    expect((await ask("top", "--remove", "princox")).total).toBe(55_902 - 7);
    const puzzle = ["score", "cinoprx", "--center", "o"];
    const [before, after] = [await ask(...puzzle), await ask(...puzzle, "--remove", "princox")];
    expect(after).toMatchObject({ score: before.score - 14, pangramCount: 0 });
  });

  test("the common words give 3,495 pools no pangram, and 10,934 Times-sized puzzles", async () => {
    const defaults = await loadSettings(cwd);
    const folders = { ...defaults, list: { folders: [enableFolder] } };
    const list = await loadWordList({ words: "enable", offline: true }, folders, silentReporter);
    const common = await list.common.load();
    const board = solveBoard(
      list.text.split("\n").filter((word) => common.has(word)),
      list.options,
    );
    expect(7986 - board.pools.length).toBe(3495);
    const timesSized = topPuzzles(board, Infinity).filter(
      ({ letters, score, wordCount }) =>
        wordCount >= 22 && wordCount <= 65 && score >= 84 && score <= 315 && !/e.*r/.test(letters),
    );
    expect(timesSized).toHaveLength(10_934);
  });
});
