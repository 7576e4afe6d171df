// Chooses the few senses that a page shows for a word.
import type { Definitions } from "../../../pipeline/artifacts/build-input.ts";
import {
  type Sense,
  SHARD_COUNT,
  type Shard,
  shardOf,
} from "../../components/definitions/shards.ts";
import { spell } from "../../setup.ts";
import { baseForms } from "./base-forms.ts";
import { type Lemma, openWordNet } from "./wordnet.ts";

const MAX_SENSES = 3;
const WORDNET = "WordNet 3.1 Copyright 2011 by Princeton University. See license.txt.";

/** `masked` may have phrases, and words that the list lacks. */
type Offensive = Record<"masked" | "rude", readonly string[]>;
type Dictionary = (word: string) => Sense[];

/** Every shard, in order, for these words. */
export function buildShards(
  words: Iterable<string>,
  offensive: Offensive,
  definitions: Definitions = "wordnet",
): Shard[] {
  const isWordNet = definitions === "wordnet";
  const [masked, phrases] = [
    new Set(offensive.masked),
    offensive.masked.filter((entry) => entry.includes(" ")),
  ];
  const isFit = (text: string): boolean => {
    const parts = spell(text).split(/[^\p{L}\p{M}]+/u);
    return (
      !parts.some((part) => masked.has(part)) &&
      !phrases.some((phrase) => ` ${parts.join(" ")} `.includes(` ${phrase} `))
    );
  };
  const define = isWordNet
    ? fromWordNet(isFit, new Set(offensive.rude))
    : fromFile(definitions ?? {}, isFit);
  const source = isWordNet ? WORDNET : "";
  const shards = Array.from(
    { length: SHARD_COUNT },
    (): Shard => ({ format: 1, source, words: {} }),
  );
  for (const word of words) {
    const senses = define(word);
    if (senses.length > 0) shards[shardOf(word)].words[word] = senses.slice(0, MAX_SENSES);
  }
  return shards;
}

function fromFile(texts: Record<string, string[]>, isFit: (text: string) => boolean): Dictionary {
  return (word) =>
    (Object.hasOwn(texts, word) ? texts[word] : []).filter(isFit).map((text) => ({ text }));
}

/** A word's own senses come first. The last place is kept for a word that it is a form of. */
function fromWordNet(isFit: (text: string) => boolean, rude: Set<string>): Dictionary {
  const wordNet = openWordNet(isFit);

  /** The first meaning of each entry, the most used first, and then the second ones. */
  const sensesOf = (word: string, entries: Lemma[]): Sense[] => {
    const ranked = entries.toSorted((a, b) => b.uses - a.uses);
    const senses: Sense[] = [];
    for (const depth of [0, 1]) {
      for (const { base, part: partOfSpeech, texts } of ranked) {
        const text = texts[depth];
        if (!text) continue;
        const isNamed = base !== word && isFit(base);
        senses.push(isNamed ? { partOfSpeech, text, base } : { partOfSpeech, text });
      }
    }
    return senses;
  };

  return (word) => {
    // Only an offensive word is given its offensive uses.
    const isOffensive = rude.has(word) || !isFit(word);
    const lookUp = (base: string): Lemma[] => wordNet(base, isOffensive);
    const own = sensesOf(word, lookUp(word));
    const bases = baseForms(word, own.length > 0, lookUp);
    // Two spellings of one base, such as HIPPIE and HIPPY, share their meanings.
    const inflected = sensesOf(word, bases).filter(
      (sense, _, all) => [...own, ...all].find(({ text }) => text === sense.text) === sense,
    );
    return inflected.length > 0 ? [...own.slice(0, MAX_SENSES - 1), ...inflected] : own;
  };
}
