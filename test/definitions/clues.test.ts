import { describe, expect, test } from "vitest";
import { shardOf } from "../../pipeline/artifacts/definition-shards.ts";
import { buildShards } from "../../pipeline/definitions/define.ts";
import { screenFor } from "../../pipeline/definitions/screen.ts";
import { findUnfitStarts } from "../../pipeline/definitions/unfit-starts.ts";
import { builtInOffensive } from "../../pipeline/masking/marks.ts";
import { clueFor } from "../../site/components/definitions/senses.ts";
import { SITE } from "../../site/setup.ts";

function offensiveIn(language: string) {
  const { masked, rude } = builtInOffensive(SITE, { language });
  return { masked: [...masked], rude: [...rude] };
}

const english = offensiveIn("en");

describe("a clue from WordNet", () => {
  const CLUES = {
    honey: /sweet yellow liquid/,
    taught: /impart skills/,
    cirri: /cloud/,
    dwelt: /inhabitant/,
    niggard: /unwilling to give or spend/,
  };
  const NO_CLUE = {
    "is sexual, or holds a rude word": "pander panders brothel gigolo blowzy",
    "is demeaning": "crone trollop idiocy frump",
    "is not clear from the counts": "mate mates bumpers revoke tanner",
    "is not the one that the counts point to": "liner kale gloves",
    "says nothing once the word is hidden": "blessedly internee",
  };
  const words = [...Object.keys(CLUES), ...Object.values(NO_CLUE).join(" ").split(" ")];
  const shards = buildShards(words, screenFor(english, SITE));
  const senses = (word: string) => shards[shardOf(word)].words[word];

  test.each(Object.entries(CLUES))("for %s is its usual sense", (word, text) => {
    expect(clueFor(word, senses(word))?.text).toMatch(text);
  });

  test.each(Object.entries(NO_CLUE))("is not given if the usual sense %s", (_, group) => {
    for (const word of group.split(" ")) {
      expect(senses(word).length, word).toBeGreaterThan(0);
      expect(clueFor(word, senses(word)), word).toBeUndefined();
    }
  });
});

test.each([
  ["de", "ein Getreide", true],
  ["de", "die Zahl Sechs, ein Sextett", true],
  ["de", "ein Arschloch", false],
  ["de", "(abwertend) alte Frau", false],
  ["de", "Geschlechtsverkehr haben", false],
  ["fr", "Péj. Femme bavarde", false],
  ["es", "realizar el acto sexual", false],
  ["it", "(volg.) persona sciocca", false],
])("in a site's own file in %s, is the first entry %j a clue: %s", (language, text, isClue) => {
  const screen = screenFor(offensiveIn(language), { ...SITE, language });
  const { words } = buildShards(["mais"], screen, { mais: [text, "gelb"] })[shardOf("mais")];
  expect(clueFor("mais", words.mais)?.text).toBe(isClue ? text : undefined);
});

test("a hint holds back first letters that spell an offensive word, or nearly do", () => {
  const words = "niggard jewel sniggered shittahs analysis white whitewash honey".split(" ");
  expect(findUnfitStarts(words, english).starts.join(" ")).toBe("anal jew nig nigg shit snigg");
});
