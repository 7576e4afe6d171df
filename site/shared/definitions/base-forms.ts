import { createRequire } from "node:module";
import type { PartOfSpeech } from "./shards.ts";

type Lemmatizer = Record<Exclude<PartOfSpeech, "adverb">, (word: string) => string>;

/** Knows the regular endings, and WordNet's irregular forms such as MICE and TAUGHT. */
const lemmatizer: Lemmatizer = createRequire(import.meta.url)("wink-lemmatizer");

/** One syllable whose last letter was not doubled before the ending, so an E was dropped. */
const DROPPED_E = /^([^aeiou]*[aeiou][^aeiouwxy])(?:e[drs]|est|ing)$/;

/** Regular endings that the lemmatizer undoes only for the words that it has listed. */
const ENDINGS: Record<keyof Lemmatizer, [RegExp, string][]> = {
  noun: [
    [/men$/, "man"],
    [/(?<=ch|sh|o)es$/, ""],
  ],
  verb: [
    [/([^aeiou])\1(ed|ing)$/, "$1"],
    [/ie([ds])$/, "y"],
  ],
  adjective: [
    [/([^aeiou])\1(er|est)$/, "$1"],
    [/i(er|est)$/, "y"],
  ],
};

/** The words that this one may be an inflection of, as a part of speech, the likeliest first. */
export function baseForms(word: string, partOfSpeech: PartOfSpeech): string[] {
  if (partOfSpeech === "adverb") return [];
  const base = lemmatizer[partOfSpeech](word);
  // The lemmatizer reads HOPED as a form of HOP, but that would be spelled HOPPED.
  const bases = DROPPED_E.exec(word)?.[1] === base ? [`${base}e`, base] : [base];
  const guesses = ENDINGS[partOfSpeech].map(([ending, before]) => word.replace(ending, before));
  return [...bases, ...guesses].filter((form) => form !== word);
}
