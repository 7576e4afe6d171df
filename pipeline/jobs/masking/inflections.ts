// Spells a word's regular English inflections. Following the spelling rules, where a looser match
// would strip endings, is what keeps SPICED, a form of SPICE, from being taken for a form of SPIC.

/** The word, with its plural and its forms in -ed and -ing. Some of them will not be words. */
export function withInflections(word: string): string[] {
  return [word, ...plurals(word), ...verbForms(word)];
}

function plurals(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`, `${word}s`];
  if (/(s|x|z|ch|sh)$/.test(word)) return stems(word).map((stem) => `${stem}es`);
  return word.endsWith("o") ? [`${word}s`, `${word}es`] : [`${word}s`];
}

function verbForms(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ied`, `${word}ing`];
  if (word.endsWith("e")) return [`${word}d`, `${word.slice(0, -1)}ing`];
  return stems(word).flatMap((stem) => [`${stem}ed`, `${stem}ing`]);
}

/** What an ending that starts with a vowel is added to. */
function stems(word: string): string[] {
  if (!/(^|[^aeiou])[aeiouy][^aeiouwxy]$/.test(word)) return [word];
  const doubled = word + (word.endsWith("c") ? "k" : word.at(-1));
  // One syllable always doubles its last letter. With more, it depends on the stress.
  return /^[^aeiou]*[aeiouy].$/.test(word) ? [doubled] : [word, doubled];
}
