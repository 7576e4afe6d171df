import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { longCases } from "../../../pipeline/records/short-cases.ts";
import { bagKey } from "../../../pipeline/rules/bag.ts";
import { findFlaw } from "../find-flaw.ts";

const page = readFileSync("docs/internals/certificate.md", "utf8");
const example = JSON.parse(page.match(/```json(.*?)```/s)[1]);
const certificate = { ...example, cases: longCases(example.tileOrder, example.cases) };
const tiles = { a: { count: 1, points: 1 }, h: { count: 1, points: 4 } };
const game = { words: ["ah", "ha"], alphabet: "ah", bag: { tiles, blanks: 0 } };

test("the example in the docs proves a bound of 5 for its bag, and no lower one", () => {
  expect(example.bag).toBe(bagKey(game.bag));
  expect(certificate.bound).toBe(5);
  expect(findFlaw(game, certificate)).toBeNull();
  expect(findFlaw(game, { ...certificate, bound: 4 })).toContain("add up to 5");
});
