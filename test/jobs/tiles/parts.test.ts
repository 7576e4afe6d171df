// A proof in parts, of which some go wrong, and unfinished proofs that cannot be used.
import { copyFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { Solver } from "../../../pipeline/jobs/tiles/solve.ts";
import { solvePart } from "../../../pipeline/jobs/tiles/solve-part.ts";
import { verifyTiles } from "../../../pipeline/jobs/tiles/verify.ts";
import { LIMITS, project } from "../../records/project.ts";
import { succeed } from "../../support/cli.ts";

const { stdout } = await succeed(["words", "--list", "--words", "scowl"]);
const WORDS = stdout
  .split("\n")
  .filter((word, at) => /^[aeinrstdl]{2,7}$/.test(word) && at % 3 === 2);
const BAG = "a 5 1\ne 6 1\ni 3 1\nn 3 1\nr 4 1\ns 3 1\nt 4 1\nd 3 2\nl 3 1\n? 1 0";
const { open, solve, folder, paths, reporter, warnings, read } = project(BAG);

const part = async (index, count, limits = {}) =>
  solvePart(await open(WORDS), { index, count }, { ...LIMITS, ...limits }, reporter);
/** With no time to solve anything itself. */
const merge = async () => solve(await open(WORDS), { deadline: 0 });
const edit = (path, change) =>
  writeFileSync(path, JSON.stringify(change(JSON.parse(readFileSync(path, "utf8")))));
const withCases = (change) => (file) => ({
  ...file,
  subtrees: file.subtrees.map(({ at, cases }) => ({ at, cases: cases.map(change) })),
});
/** Every case is closed at once, by prices that do not hold. */
const lie = withCases((one) => (one.split ? one : { prices: { tiles: {}, words: {} } }));

const start = await solve(await open(WORDS), { splits: 3 });
const parts = [await part(1, 2), await part(2, 2)];
const [first, second] = parts.map(({ path }) => path);
cpSync(folder, `${folder}-saved`, { recursive: true });

beforeEach(() => {
  rmSync(folder, { recursive: true });
  cpSync(`${folder}-saved`, folder, { recursive: true });
  warnings.length = 0;
});

test("the parts share the open cases, and their merge is a whole proof, with no time to solve", async () => {
  expect(start.optimal).toBe(false);
  for (const { cases, closed } of parts) expect([cases > 0, closed]).toEqual([true, cases]);
  const { score, optimal } = await merge();
  expect([optimal, warnings, paths("part"), paths("unfinished")]).toEqual([true, [], [], []]);
  expect(await verifyTiles(await open(WORDS), {}, reporter)).toEqual({ score, bound: score });
});

test.for([
  ["missing", () => rmSync(first), null],
  ["damaged", () => writeFileSync(first, "{"), "not valid JSON"],
  ["stale", () => edit(first, (file) => ({ ...file, certificate: "0" })), "another certificate"],
  ["false", () => edit(first, lie), "do not hold"],
  [
    "no tree",
    () =>
      edit(
        first,
        withCases(() => ({ split: WORDS[0] })),
      ),
    "do not hold",
  ],
])("a part that is %s costs only its own cases", async ([, spoil, warning]) => {
  spoil();
  expect((await merge()).optimal).toBe(false);
  expect(warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
  expect(existsSync(second)).toBe(false);
  const again = await part(1, 1, { deadline: 0 });
  expect(again.cases).toBe(parts[0].cases);
});

const inNewerFormat = (file) => ({ ...file, format: 99 });

test("a part in a newer format is kept for the upgrade that can read it", async () => {
  edit(first, inNewerFormat);
  const before = readFileSync(first, "utf8");
  expect((await solve(await open(WORDS))).optimal).toBe(true);
  expect(warnings).toEqual([expect.stringContaining("Upgrade wordpeak.")]);
  expect([paths("part"), readFileSync(first, "utf8")]).toEqual([[first], before]);
});

test.for(["record", "certificate", "unfinished"])(
  "a newer format of the %s file stops a solve, even a fresh one, and no file changes",
  async (kind) => {
    const path = paths("certificate")[0].replace("certificate-", `${kind}-`);
    writeFileSync(path, JSON.stringify(inNewerFormat(read("certificate"))));
    const contents = () => paths("").map((file) => readFileSync(file, "utf8"));
    const before = contents();
    for (const fresh of [false, true]) {
      const solving = open(WORDS).then((records) =>
        new Solver(records, LIMITS, reporter).solve(fresh),
      );
      await expect(solving).rejects.toThrow(/has format 99.*Upgrade wordpeak\.$/);
    }
    expect(contents()).toEqual(before);
  },
);

test("a second round finishes what the first one lost", async () => {
  edit(second, lie);
  await merge();
  await part(1, 1);
  expect((await merge()).optimal).toBe(true);
});

test("of repeated parts, one that holds is taken", async () => {
  for (const name of ["part-0.json", "part-z (copy).json"]) {
    copyFileSync(first, `${folder}/${name}`);
    edit(`${folder}/${name}`, lie);
  }
  expect((await merge()).optimal).toBe(true);
  expect(paths("part")).toEqual([]);
});

test("an unfinished proof with absurd prices is set aside with a warning", async () => {
  const certificate = read("certificate");
  const prices = { ...certificate.prices, tiles: { ...certificate.prices.tiles, e: 2 ** 52 } };
  const path = paths("certificate")[0].replace("certificate-", "unfinished-");
  writeFileSync(path, JSON.stringify({ ...certificate, prices }));
  expect((await merge()).optimal).toBe(true);
  expect(warnings).toEqual([`${path} has absurd prices. It is set aside.`]);
});

test("with no certificate to share out, a part says how to make one", async () => {
  rmSync(paths("certificate")[0]);
  await expect(part(1, 2)).rejects.toThrow('Run "tiles bound --splits 16" first');
});
