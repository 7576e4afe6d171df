// Chooses the few senses that a page shows for a word.
import { baseForms } from "./base-forms.ts";
import { PARTS_OF_SPEECH, type Sense, SHARD_COUNT, type Shard, shardOf } from "./shards.ts";
import { type Meaning, openWordNet, type WordNet } from "./wordnet.ts";

const MAX_SENSES = 3;
const SOURCE = "WordNet 3.1 Copyright 2011 by Princeton University. See license.txt.";

type IsMasked = (word: string) => boolean;

/** Every shard, in order, for these words. */
export function buildShards(words: readonly string[], isMasked: IsMasked): Shard[] {
  const wordNet = openWordNet();
  const shards = Array.from(
    { length: SHARD_COUNT },
    (): Shard => ({ format: 1, source: SOURCE, words: {} }),
  );
  for (const word of words) {
    const senses = define(word, wordNet, isMasked);
    if (senses.length > 0) shards[shardOf(word)].words[word] = senses;
  }
  return shards;
}

/** The first meaning of each way to read the word, the most used first, then the second ones. */
function define(word: string, wordNet: WordNet, isMasked: IsMasked): Sense[] {
  const isFit = ({ text, offensive }: Meaning): boolean =>
    (isMasked(word) || !offensive) && !text.toLowerCase().split(/\W+/).some(isMasked);
  const readings = PARTS_OF_SPEECH.flatMap((part) => {
    const firstKnown = (bases: string[]): { base: string; meanings: Meaning[] }[] =>
      bases
        .map((base) => ({ base, meanings: wordNet.meanings(base, part).filter(isFit) }))
        .filter(({ meanings }) => meanings.length > 0)
        .slice(0, 1);
    return [...firstKnown([word]), ...firstKnown(baseForms(word, part))];
  }).sort((a, b) => b.meanings[0].uses - a.meanings[0].uses);

  return [0, 1]
    .flatMap((depth) =>
      readings.flatMap(({ base, meanings }): Sense[] => {
        if (depth >= meanings.length) return [];
        const { partOfSpeech, text } = meanings[depth];
        return [{ partOfSpeech, text, ...(base === word || isMasked(base) ? {} : { base }) }];
      }),
    )
    .slice(0, MAX_SENSES);
}
