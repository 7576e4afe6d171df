import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { makePlan } from "../../../infra/search/plan.ts";
import { reduceRound } from "../../../infra/search/reducer.ts";
import { RunFiles } from "../../../infra/search/run-files.ts";
import { findMinio, type Minio, startMinio } from "../../support/minio.ts";

const program = findMinio();

const tiles = {
  a: { count: 1, points: 1 },
  c: { count: 1, points: 3 },
  t: { count: 1, points: 1 },
};
const game = { words: ["at", "cat", "cats", "ta"], alphabet: "acst", bag: { tiles, blanks: 1 } };

// By the rules: "ta" is 2; "cat" is AT 2 + CAT 5; "catS" adds CATS, 5 with its blank.
const START = { rows: ["ta"], steps: 100, leftOut: 1 };

const result = (row: string, score: number, more = {}) =>
  JSON.stringify({ format: 1, row, score, steps: 10, ...more });

describe.skipIf(!program)("the reducer", () => {
  let minio: Minio;

  beforeAll(async () => {
    minio = await startMinio(program as string);
  });

  afterAll(() => minio?.stop());

  /** Each worker leaves one of these files, or none. */
  async function reduce(results: (string | Uint8Array | null)[], before = START) {
    const bucket = await minio.newBucket();
    for (const [worker, body] of results.entries()) {
      if (body !== null) await minio.write(bucket, `results/run/1/${worker}.json`, body);
    }
    const plan = makePlan({ workers: results.length, rounds: 1, steps: 10 });
    const files = new RunFiles(minio.client, bucket, "run");
    return reduceRound(files, { game, prices: null, seed: 1, plan }, 1, before);
  }

  test("ranks the workers' distinct rows with those that it had", async () => {
    expect(await reduce([result("cat", 7), result("catS", 12), result("cat", 7)])).toEqual({
      rows: ["catS", "cat", "ta"],
      steps: 130,
      leftOut: 1,
    });
  });

  test("keeps the best row however many worse ones come", async () => {
    const worse = ["ac", "ca", "ct", "tc", "act", "cA", "Ac", "Sc", "cS"].map((row) =>
      result(row, 0),
    );
    const { rows } = await reduce(worse, { ...START, rows: ["catS"] });
    expect([rows[0], rows.length]).toEqual(["catS", 8]);
  });

  test("counts no more steps than a worker was given", async () => {
    expect((await reduce([result("cat", 7, { steps: 2 ** 52 })])).steps).toBe(110);
  });

  test.each([
    ["no file", null],
    ["an empty file", new Uint8Array()],
    ["half a file", result("catS", 12).slice(0, 20)],
    ["bytes that are no text", Uint8Array.of(0xff, 0, 0xfe)],
    ["JSON of another shape", "[12]"],
    ["a later format", result("catS", 12, { format: 2 })],
    ["a huge file", result("catS", 12, { padding: "x".repeat(100_000) })],
    ["a false score", result("catS", 999)],
    ["a tile used twice", result("cata", 9)],
    ["a tile that the bag lacks", result("cats", 12)],
    ["a blank too many", result("cAtS", 9)],
    ["a blank for a letter outside the alphabet", result("catZ", 7)],
    ["a blank for no letter", result("cat?", 7)],
    ["an empty row", result("", 0)],
  ])("leaves out %s, and still takes the others", async (_, body) => {
    expect(await reduce([body, result("cat", 7)])).toEqual({
      rows: ["cat", "ta"],
      steps: 110,
      leftOut: 2,
    });
  });

  test("fails, to be run again, if the bucket cannot be read", async () => {
    const files = new RunFiles(minio.client, "no-such-bucket", "run");
    const job = { game, prices: null, seed: 1, plan: makePlan({}) };
    await expect(reduceRound(files, job, 1, START)).rejects.toThrow(/bucket does not exist/);
  });
});
