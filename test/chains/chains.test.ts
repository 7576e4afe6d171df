import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solveChains } from "../../pipeline/chains/chains.ts";
import { chainTo } from "../../pipeline/rules/chain.ts";
import { slowChainLevels } from "../reference/chains.ts";
import { succeed } from "../support/cli.ts";
import { findEnableFolder, readEnable } from "../support/parts.ts";

const lists = fc.array(fc.string({ unit: fc.constantFrom("a", "b"), minLength: 1, maxLength: 6 }), {
  maxLength: 60,
  size: "max",
});

function expectChain({ word, steps }, words) {
  expect(steps[0]).toHaveLength(2);
  expect(steps.at(-1)).toBe(word);
  steps.forEach((step, i) => {
    expect(words).toContain(step);
    if (i > 0) expect([step.slice(1), step.slice(0, -1)]).toContain(steps[i - 1]);
  });
}

test("the longest chains and the counts equal the reference's, and every step is legal", () => {
  fc.assert(
    fc.property(lists, (words) => {
      const levels = slowChainLevels(words);
      const { length, chains, counts } = solveChains(words);
      expect(length).toBe(levels.at(-1)?.[0].length ?? 0);
      expect(chains.map(({ word }) => word)).toEqual(levels.at(-1) ?? []);
      expect(counts).toEqual(levels.map((level, i) => ({ length: i + 2, count: level.length })));
      for (const chain of chains) expectChain(chain, words);
    }),
  );
});

test("a word has a chain exactly when the reference reaches it", () => {
  fc.assert(
    fc.property(lists, (words) => {
      const reached = slowChainLevels(words).flat();
      for (const word of words) {
        const chain = chainTo(word, (text) => words.includes(text));
        expect(chain !== null).toBe(reached.includes(word));
        if (chain) expectChain(chain, words);
      }
    }),
    { numRuns: 30 },
  );
});

const enableFolder = findEnableFolder();

describe.skipIf(!enableFolder)("on ENABLE", () => {
  const words = enableFolder ? readEnable(enableFolder) : [];
  const ends = ({ chains }) => chains.map(({ word }) => word).join(" ");

  test("three chains reach nine letters", () => {
    const result = solveChains(words);
    expect([result.length, ends(result)]).toEqual([9, "relapsers scrapings sheathers"]);
    expect(result.counts.map(({ count }) => count)).toEqual([
      96, 736, 2128, 2776, 1585, 451, 68, 3,
    ]);
  });

  test("LASSI, LASSIS and RAIS make them Allen Ball's seven", () => {
    expect(ends(solveChains([...words, "lassi", "lassis", "rais"]))).toBe(
      "classisms classists glassiest relapsers scrapings sheathers upraisers",
    );
  });
});

test("as text, a dense list's chains are cut at 1,000, and the rest are counted", async () => {
  const grow = (words) => words.flatMap((word) => [..."abcdefghijk"].map((end) => word + end));
  const pairs = grow([..."abcdefghijk"]);
  const input = [...pairs, ...grow(pairs)].join("\n");
  const { stdout } = await succeed(["chains", "--words", "-"], { input });
  expect(stdout.match(/ > /g)).toHaveLength(1000);
  expect(stdout).toContain(`and ${11 ** 3 - 1000} more chains`);
});
