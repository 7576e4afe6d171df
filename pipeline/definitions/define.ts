// Chooses the few senses that a page shows for a word.
import { type Sense, SHARD_COUNT, type Shard, shardOf } from "../artifacts/definition-shards.ts";
import { baseForms, isIrregular } from "./base-forms.ts";
import type { Screen } from "./screen.ts";
import { usualMeaning } from "./usual-meaning.ts";
import { type Lemma, type Meaning, openWordNet } from "./wordnet.ts";

const MAX_SENSES = 3;
const WORDNET = "WordNet 3.1 Copyright 2011 by Princeton University. See license.txt.";

/** Either WordNet, or a maintainer's own definitions by word. */
export type Definitions = "wordnet" | Record<string, string[]>;

type Dictionary = (word: string) => Sense[];

/** Every shard, in order, for these words. */
export function buildShards(
  words: Iterable<string>,
  screen: Screen,
  definitions: Definitions = "wordnet",
): Shard[] {
  const isWordNet = definitions === "wordnet";
  const define = isWordNet ? fromWordNet(screen) : fromFile(definitions, screen);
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

/** A word's first entry is taken to be its usual sense. */
function fromFile(texts: Record<string, string[]>, { isFit, isClean }: Screen): Dictionary {
  return (word) =>
    (Object.hasOwn(texts, word) ? texts[word] : [])
      .map((text, at): Sense => (at === 0 && isClean(text) ? { text, isClue: true } : { text }))
      .filter(({ text }) => isFit(text));
}

/** A word's own senses come first. Some room is left for the senses of its base form. */
function fromWordNet({ isFit, isClean, isOffensive }: Screen): Dictionary {
  const wordNet = openWordNet();

  // A sense that names a person is offensive if a slur has it too, as REDNECK has one of CRACKER's.
  const isHarmless = memoize(
    (meaning) => !meaning.isOffensive && isFit(meaning.text) && isFit(meaning.names),
  );
  const mayBeClue = memoize(
    (meaning) => !meaning.isOffensive && isClean(meaning.text) && isClean(meaning.names),
  );

  const sensesOf = (word: string, entries: Lemma[], usual?: Meaning): Sense[] => {
    // Only an offensive word is given its offensive uses.
    const isShown = isOffensive(word) ? ({ text }: Meaning) => isFit(text) : isHarmless;
    const senses: Sense[] = [];
    // The most used part of speech comes first, unless it is not clean, like the verb MATE.
    const ranked = entries.toSorted(
      ({ meanings: [a] }, { meanings: [b] }) =>
        Number(mayBeClue(b)) - Number(mayBeClue(a)) || b.uses - a.uses,
    );
    for (const [{ base, part: partOfSpeech }, meaning] of interleaved(ranked)) {
      if (!meaning.text || !isShown(meaning)) continue;
      const sense: Sense = { partOfSpeech, text: meaning.text };
      if (base !== word && isFit(base)) sense.base = base;
      if (meaning === usual && mayBeClue(meaning) && !isOffensive(base)) sense.isClue = true;
      if (senses.push(sense) === MAX_SENSES) break;
    }
    return senses;
  };

  return (word) => {
    const entries = wordNet(word);
    const bases = baseForms(word, entries.length > 0, wordNet);
    const usual = usualMeaning(entries, bases);
    const own = sensesOf(word, entries, usual);
    // Two spellings of one base, such as HIPPIE and HIPPY, share their meanings.
    const inflected = sensesOf(word, bases, usual).filter(
      (sense, _, all) => [...own, ...all].find(({ text }) => text === sense.text) === sense,
    );
    // FELT is mostly a form of FEEL, but GROUND is mostly a word of its own.
    const isChieflyForm =
      bases.some(({ base }) => isIrregular(word, base)) && !own.some(({ isClue }) => isClue);
    const kept = isChieflyForm ? 2 : 1;
    return [...own.slice(0, MAX_SENSES - Math.min(kept, inflected.length)), ...inflected];
  };
}

/** The first meaning of each entry, then the second ones, and so on. */
function* interleaved(entries: Lemma[], depth = 0): Generator<[Lemma, Meaning]> {
  const left = entries.filter(({ meanings }) => depth < meanings.length);
  for (const entry of left) yield [entry, entry.meanings[depth]];
  if (left.length > 0) yield* interleaved(left, depth + 1);
}

/** Every form of a word has the same meanings, so each meaning is judged only once. */
function memoize(judge: (meaning: Meaning) => boolean): (meaning: Meaning) => boolean {
  const known = new Map<Meaning, boolean>();
  return (meaning) => {
    if (!known.has(meaning)) known.set(meaning, judge(meaning));
    return known.get(meaning) === true;
  };
}
