// The package's certificates count as checked because .ci/run verifies these very files.
import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { certificateSchema } from "../../pipeline/records/certificate-file.ts";
import { hashOf, hasPassed, SHIPPED_HASHES } from "../../pipeline/records/checking.ts";
import { recordSchema } from "../../pipeline/records/rows.ts";
import { allPaths, readFiles } from "../../pipeline/records/store.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";
import { SCRABBLE_BAG } from "../../pipeline/rules/bag.ts";
import { defaultSettings } from "../../pipeline/settings/settings.ts";
import { tempFolder } from "../support/folders.ts";

const settings = defaultSettings(tempFolder());
const contextOf = (list, game = {}) => ({
  list,
  settings,
  game: { alphabet: ENGLISH, bag: SCRABBLE_BAG, ...game },
});
const isBuiltIn = ({ list }) => [172_820, 111_398].includes(list.size);
const shipped = async (kind, schema) =>
  (await readFiles(await allPaths(contextOf({}), kind), schema)).files.filter(isBuiltIn);
const certificates = await shipped("certificate", certificateSchema);

test("the hashes that count as passed are those of the two built-in lists' certificates", () => {
  expect(certificates.map((file) => hashOf(contextOf(file.list), file)).sort()).toEqual(
    SHIPPED_HASHES.toSorted(),
  );
});

test("each built-in list's record meets its bound, and ENABLE's certificate is 2 MB or less", async () => {
  const records = await shipped("record", recordSchema({ alphabet: ENGLISH }));
  expect(certificates.map(({ bound }) => bound)).toEqual(records.map(({ score }) => score));
  const { path } = certificates.find(({ list }) => list.name === "ENABLE");
  expect(statSync(path).size).toBeLessThanOrEqual(2e6);
});

test("an edited copy has not passed, and nor has the same file for another list, alphabet or bag", () => {
  const [file] = certificates;
  const context = contextOf(file.list);
  expect(hasPassed(context, file)).toBe(true);
  for (const changes of [
    { bound: file.bound - 1 },
    { blanksFollowed: 0 },
    { lostWords: ["zzz"] },
    { prices: { ...file.prices, words: {} } },
    { cases: file.cases.with(-1, {}) },
  ]) {
    expect(hasPassed(context, { ...file, ...changes })).toBe(false);
  }
  expect(hasPassed(contextOf({ hash: "0" }), file)).toBe(false);
  expect(hasPassed(contextOf(file.list, { alphabet: `${ENGLISH}ñ` }), file)).toBe(false);
  expect(hasPassed(contextOf(file.list, { bag: { ...SCRABBLE_BAG, blanks: 3 } }), file)).toBe(
    false,
  );
});
