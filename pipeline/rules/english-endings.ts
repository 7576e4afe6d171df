// How English spells a word with an ending. Following these rules, where a looser match would strip
// endings, keeps SPICED from being taken for a form of SPIC, and MANED for one of MAN. A rule may
// allow two spellings, so some of the results will not be words.

/** The forms in -s, of a noun or a verb. */
export function withS(word: string): string[] {
  if (/([^aeiou]|qu)y$/.test(word)) return [`${word.slice(0, -1)}ies`, `${word}s`];
  if (/(s|x|z|sh)$/.test(word)) return [`${word}es`, ...withEnding(word, "es")];
  return /(o|ch)$/.test(word) ? [`${word}s`, `${word}es`] : [`${word}s`];
}

/** The spellings with an ending such as -ed, -ing, -est, -ish or -dom. */
export function withEnding(word: string, ending: string): string[] {
  const cut = word.slice(0, -1);
  if (!/^[aeiou]/.test(ending)) return [word + ending];
  if (/([^aeiou]|qu)y$/.test(word) && ending[0] !== "i") return [`${cut}i${ending}`];
  if (word.endsWith("e")) return ending[0] === "e" ? [cut + ending] : [cut + ending, word + ending];
  if (!/(^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$/.test(word)) return [word + ending];
  const doubled = word + (word.endsWith("c") ? "k" : word.at(-1)) + ending;
  // One syllable doubles its last letter, though BUSED does not. With more, it depends on the stress.
  return /^(y|[^aeiouy]*(qu)?)[aeiouy][^s]$/.test(word) ? [doubled] : [word + ending, doubled];
}
