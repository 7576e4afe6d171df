// `tiles solve`, `bound` and `verify`, and which bounds the other commands show.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { slowOptimum, slowRowScore } from "../../reference/tiles.ts";
import { refusal, run, runJson, start, succeed } from "../../support/cli.ts";
import { tempFolder } from "../../support/folders.ts";
import { ROOT } from "../../support/parts.ts";

/** A copy of one of the cases in the fixtures, or an empty folder, with a cache that lasts. */
function project(name = "", files = {}) {
  const cwd = tempFolder(files);
  if (name) cpSync(join(ROOT, "test/fixtures/tiles", name), cwd, { recursive: true });
  const options = { cwd, env: { XDG_CACHE_HOME: tempFolder() } };
  const names = () => readdirSync(join(cwd, "records"));
  const pathOf = (kind) =>
    join(
      cwd,
      "records",
      names().find((file) => file.startsWith(kind)),
    );
  return {
    ...options,
    names,
    pathOf,
    tiles: (...args) => runJson(["tiles", ...args], options),
    said: async (...args) => (await succeed(["tiles", ...args], options)).stderr,
    read: (kind) => JSON.parse(readFileSync(pathOf(kind), "utf8")),
    write: (kind, json) => writeFileSync(pathOf(kind), JSON.stringify(json)),
  };
}

const TILES = {
  a: { count: 2, points: 1 },
  e: { count: 2, points: 1 },
  s: { count: 1, points: 1 },
  t: { count: 2, points: 1 },
};
const gameIn = ({ cwd }) => ({
  words: readFileSync(join(cwd, "l.txt"), "utf8").trim().split(/\s+/),
  alphabet: "aest",
  bag: { tiles: TILES, blanks: 0 },
});

describe.each(["false-bound", "damaged-certificate"])("with a %s", (name) => {
  test("no bound is shown, verify fails, and solve replaces the file", async () => {
    const folder = project(name);
    const best = await succeed(["tiles", "best", "--json"], folder);
    expect(JSON.parse(best.stdout).bound).toBeNull();
    expect(best.stderr).toContain(folder.pathOf("certificate"));
    expect((await run(["tiles", "verify"], folder)).code).toBe(1);

    const score = slowOptimum(gameIn(folder));
    const solved = await folder.tiles("solve");
    expect(solved).toEqual({ row: expect.any(String), score, bound: score, optimal: true });
    expect(slowRowScore(gameIn(folder), solved.row)).toBe(score);
    expect(await folder.tiles("verify")).toEqual({ score, bound: score });
    expect(folder.names()).toHaveLength(2);
  });
});

test("bound replaces a damaged certificate, and damaged files of another list stop nothing", async () => {
  const folder = project("damaged-certificate");
  for (const kind of ["certificate", "record"])
    writeFileSync(join(folder.cwd, `records/${kind}-ffffffffffff.json`), "{");
  const { bound } = await folder.tiles("bound");
  expect(folder.read("certificate")).toMatchObject({ format: 2, bound });
  await succeed(["compute"], folder);
});

test("a certificate of a later format is not replaced", async () => {
  const folder = project("false-bound");
  folder.write("certificate", { format: 3 });
  expect(await refusal(["tiles", "solve"], folder)).toContain("Upgrade wordpeak");
  expect(folder.read("certificate")).toEqual({ format: 3 });
});

test("a pass is remembered on this machine, for that very file, and verify never relies on it", async () => {
  const folder = project("false-bound");
  const { bound } = await folder.tiles("solve");
  expect(await folder.said("best")).not.toContain("Checking");
  const elsewhere = await succeed(["tiles", "best", "--json"], { cwd: folder.cwd });
  expect([JSON.parse(elsewhere.stdout).bound, elsewhere.stderr]).toEqual([
    bound,
    expect.stringContaining("Checking"),
  ]);

  const [record, certificate] = [folder.read("record"), folder.read("certificate")];
  const deep = `${'{"word":"at","absent":{"tiles":{},"words":{}},"present":'.repeat(20_000)}0${"}".repeat(20_000)}`;
  for (const [kind, changes, flaw] of [
    ["record", { score: bound + 1 }, `scores ${bound}, not`],
    ["record", { row: `${record.row}t` }, "cannot supply"],
    ["certificate", { bound: bound - 1 }, "is false"],
    ["certificate", { prices: { tiles: {}, words: {} } }, "earns more"],
    ["certificate", { list: { ...certificate.list, hash: "0" } }, "another list"],
    ["certificate", { format: 1, cases: "DEEP" }, 'wrong at "cases"'],
  ]) {
    const original = folder.read(kind);
    writeFileSync(
      folder.pathOf(kind),
      JSON.stringify({ ...original, ...changes }).replace('"DEEP"', deep),
    );
    expect(await run(["tiles", "verify"], folder)).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(flaw),
    });
    if (kind === "certificate") expect((await folder.tiles("best")).bound).toBeNull();
    folder.write(kind, original);
  }
});

test("verify checks files that are named, and says when they are for another list", async () => {
  const folder = project("false-bound");
  const { score } = await folder.tiles("solve");
  const given = [
    "--record",
    folder.pathOf("record"),
    "--certificate",
    folder.pathOf("certificate"),
  ];
  const game = ["--words", join(folder.cwd, "l.txt"), "--bag", join(folder.cwd, "b.txt")];
  expect(await runJson(["tiles", "verify", ...given, ...game])).toEqual({ score, bound: score });
  expect(await refusal(["tiles", "verify", ...given, "--words", "scowl"])).toContain(
    "another word list (l.txt",
  );
  expect(await refusal(["tiles", "verify", "--record", "none.json", ...game])).toContain(
    "does not exist",
  );
});

test("after an edit, the old bound is not shown, and the old proof is the start of the new", async () => {
  const folder = project("false-bound");
  await folder.tiles("solve");
  const { words } = gameIn(folder);
  for (const edited of [[...words, "state"], words.filter((word) => word !== "eat")]) {
    writeFileSync(join(folder.cwd, "l.txt"), edited.join("\n"));
    expect((await folder.tiles("best")).bound).toBeNull();
    expect(await folder.said("solve", "--seconds", "100")).toContain(
      "starting from those for l.txt",
    );
    const score = slowOptimum(gameIn(folder));
    expect(await folder.tiles("best")).toMatchObject({ score, bound: score });
  }
});

describe("on a game that takes some splitting", () => {
  const files = async () => {
    const all = (await succeed(["words", "--list", "--words", "scowl"])).stdout.split("\n");
    return {
      "list.txt": all
        .filter((word, at) => /^[aeinrstdl]{2,7}$/.test(word) && at % 3 === 0)
        .join("\n"),
      "bag.txt": "a 5 1\ne 6 1\ni 3 1\nn 3 1\nr 4 1\ns 3 1\nt 4 1\nd 3 2\nl 3 1\n? 1 0",
      "wordpeak.config.json": JSON.stringify({ list: { words: "list.txt" }, bag: "bag.txt" }),
    };
  };

  test("the clock and Ctrl-C each leave a true, looser bound, and the next run finishes", async () => {
    const folder = project("", await files());
    const first = await folder.tiles("solve", "--seconds", "0.01");
    expect(first).toMatchObject({ optimal: false, bound: expect.any(Number) });

    const { child, output, done } = start(["tiles", "solve", "--json", "--threads", "1"], folder);
    await expect.poll(() => output.stderr, { timeout: 60_000, interval: 5 }).toContain("Proving");
    child.kill("SIGINT");
    const stopped = await done;
    expect(stopped.code, stopped.stderr).toBe(0);
    expect(JSON.parse(stopped.stdout).optimal).toBe(false);

    const { bound } = await folder.tiles("bound", "--splits", "2");
    expect(bound).toBeLessThan(first.bound);
    const solved = await folder.tiles("solve", "--threads", "2");
    expect(solved.optimal).toBe(true);
    expect(solved.bound).toBeLessThan(bound);
    expect(await folder.tiles("verify")).toEqual({ score: solved.score, bound: solved.score });
    expect(await folder.tiles("bound", "--splits", "0")).toEqual({
      bound: solved.score,
      optimal: true,
    });

    // An unfinished file that lies is found out, and its cases are proved again.
    const certificate = folder.read("certificate");
    const cases = certificate.cases.map((one) => (one.split ? one : { tiles: [] }));
    writeFileSync(
      folder.pathOf("certificate").replace("certificate-", "unfinished-"),
      JSON.stringify({ ...certificate, cases }),
    );
    folder.write("certificate", { ...certificate, bound: first.bound });
    expect(await folder.said("solve")).toContain("no longer hold");
    expect(await folder.tiles("best")).toMatchObject({ bound: solved.score });
    expect(folder.names()).toHaveLength(2);
  });
});
