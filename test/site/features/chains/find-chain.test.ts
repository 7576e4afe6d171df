import { expect, test } from "vitest";
import { ENGLISH } from "../../../../pipeline/rules/alphabet.ts";
import { findChain } from "../../../../site/features/chains/find-chain.ts";

const words = ["at", "ate", "mat", "mate", "plane", "planet", "planets", "lanets", "lane"].sort();
const find = (word: string, ...masked: string[]) =>
  findChain(word, { words, alphabet: ENGLISH, masked: new Set(masked) });

test("a chain goes around a masked step where it can, and through it where it must", () => {
  expect(find("mate", "mat")).toEqual({ kind: "chain", steps: ["at", "ate", "mate"] });
  expect(find("mate", "ate")).toEqual({ kind: "chain", steps: ["at", "mat", "mate"] });
  expect(find("mat", "at")).toEqual({ kind: "chain", steps: ["at", "mat"] });
});

test("a word with no chain shows how far it shrinks", () => {
  expect(find("planets")).toEqual({ kind: "stuck", steps: ["lane", "plane", "planet", "planets"] });
  expect(find("lane")).toEqual({ kind: "stuck", steps: ["lane"] });
});

test("what is no word is told apart", () => {
  expect(["a", "tame", "a1"].map((word) => find(word).kind)).toEqual([
    "short",
    "unlisted",
    "stranger",
  ]);
});
