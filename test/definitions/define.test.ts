import { expect, test } from "vitest";
import { shardOf } from "../../pipeline/artifacts/definition-shards.ts";
import { buildShards } from "../../pipeline/definitions/define.ts";
import { screenFor } from "../../pipeline/definitions/screen.ts";
import { ENGLISH } from "../../pipeline/rules/alphabet.ts";

const BASES = {
  geese: "goose",
  taught: "teach",
  firemen: "fireman",
  hoped: "hope",
  hopped: "hop",
  happier: "happy",
  grungier: "grungy",
  cacti: "cactus",
  singed: "singe",
  putted: "putt",
  passes: "pass",
  vases: "vase",
  panicking: "panic",
  soliloquies: "soliloquy",
  halfwits: "halfwit",
  bused: "bus",
  quitting: "quit",
};
/** Each is spelled nearly as a form of a word that WordNet has, and is no such thing. */
const NO_SENSES = "could would maned puli inlander icker minae bani".split(" ");
const ONLY_OWN =
  "broker trigger litter forest modest dolmen species discuss seed lied pent stove".split(" ");
const WORDS = [...Object.keys(BASES), ...NO_SENSES, ...ONLY_OWN].concat(
  "honey taco fagged wops paris zzzz cooler ground singing mown hajji cracker blackface".split(" "),
  "bade cirri swam felt axes syringes carrot rhesus mate pander".split(" "),
);
const masked = ["fag", "wop", "wops", "bees", "negro", "redneck"];
const screen = screenFor({ masked, rude: ["whores"] }, { alphabet: ENGLISH, language: "en" });

const shards = buildShards(WORDS, screen);
const senses = (word: string) => shards[shardOf(word)].words[word];

test.each(Object.entries(BASES))("%s is defined as a form of %s", (word, base) => {
  expect(senses(word)[0].base).toBe(base);
});

test("a word that only looks inflected gets nothing from the other word", () => {
  expect(NO_SENSES.filter(senses)).toEqual([]);
  expect(ONLY_OWN.filter((word) => senses(word).some(({ base }) => base))).toEqual([]);
  expect(senses("broker")[0].text).toContain("buys or sells for another");
});

test.each([
  ["cooler", "cool"],
  ["ground", "grind"],
  ["singing", "sing"],
])("%s has its own senses first, and then one of %s", (word, base) => {
  expect(senses(word).map((sense) => sense.base)).toEqual([undefined, undefined, base]);
});

test("a maintainer's definitions take WordNet's place, but for those that hold a masked word", () => {
  const own = buildShards(["honey", "taco", "constructor"], screen, {
    honey: ["made by Bees", "sweet"],
  });
  expect(Object.assign({}, ...own.map(({ words }) => words))).toEqual({
    honey: [{ text: "sweet" }],
  });
  expect(JSON.stringify(own)).not.toContain("WordNet");
});

test("a sense is WordNet's gloss, without its examples", () => {
  expect(senses("taught")[0]).toEqual({
    partOfSpeech: "verb",
    base: "teach",
    text: "impart skills or knowledge to",
    isClue: true,
  });
});

test.each([
  ["bade", "bid", [/invoke/, /request/, /ask someone/]],
  ["cirri", "cirrus", [/cloud/, /^tendril; usually coiled$/, /appendage/]],
  ["swam", "swim", [/through water/, /afloat/, /dizzy/]],
])("the irregular form %s names %s and shows its senses", (word, base, texts) => {
  expect(senses(word)).toMatchObject(
    texts.map((text) => ({ base, text: expect.stringMatching(text) })),
  );
});

test("an irregular form that is also a word of its own has two senses of its base", () => {
  expect(senses("felt").map(({ base }) => base)).toEqual([undefined, "feel", "feel"]);
});

test("a plural names each word that it is a form of, and no other", () => {
  expect(senses("axes").map(({ base }) => base)).toEqual(expect.arrayContaining(["axis", "axe"]));
  expect(new Set(senses("syringes").map(({ base }) => base))).toEqual(new Set(["syringe"]));
});

test("a definition leads with a clean part of speech, if the word has one", () => {
  expect([senses("mate")[0].partOfSpeech, senses("pander")[0].partOfSpeech]).toEqual([
    "noun",
    "verb",
  ]);
});

test("no gloss is left as a fragment", () => {
  expect(senses("rhesus")[0].text).toMatch(/^macaque; of southern Asia/);
  expect(senses("carrot").filter(({ text }) => text.endsWith("as in"))).toEqual([]);
});

test("an irregular form lacks a meaning of its base that has only regular forms", () => {
  expect(JSON.stringify(senses("mown"))).toMatch(/cut with a blade/);
  expect(JSON.stringify(senses("mown"))).not.toMatch(/sad face/);
});

test("names and unknown words have no definition", () => {
  expect([senses("paris"), senses("zzzz")]).toEqual([undefined, undefined]);
});

test("a harmless word is not given its use as a slur, and a slur is", () => {
  expect(senses("taco").map(({ text }) => text)).toEqual([expect.stringContaining("tortilla")]);
  expect(senses("wops")[0].text).toContain("offensive");
  expect(JSON.stringify(["hajji", "cracker", "blackface"].map(senses))).not.toMatch(
    /soldiers|poor white|negro/i,
  );
});

test("no definition shows a masked word, in its text or as its base", () => {
  expect(senses("honey").length).toBeGreaterThan(0);
  expect(JSON.stringify(senses("honey"))).not.toContain("bees");
  expect(JSON.stringify([senses("fagged"), senses("wops")])).not.toContain("base");
});

test("adding a word changes one file", () => {
  const after = buildShards([...WORDS, "beehive"], screen);
  const changed = after.filter((shard, i) => JSON.stringify(shard) !== JSON.stringify(shards[i]));
  expect(changed.map(({ words }) => Object.hasOwn(words, "beehive"))).toEqual([true]);
});
