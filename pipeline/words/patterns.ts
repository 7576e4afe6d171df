// Tests of what a piece of text looks like: a word, a number, a heading. The shapes are built on them.

const matching = (pattern: RegExp) => (text: string) => pattern.test(text);
const oneOf = (words: string) => matching(new RegExp(`^(${words.replaceAll(" ", "|")})$`, "iu"));

/** Such as 9,120 or (12) or #3 or 0.5% or 1e-5 or 12k. */
export const NUMBER = String.raw`[([#]?[-+−$€£]?[.,]?\d[\d.,'’_]{0,40}(?:[eE][-+]?\d+)?[%kKM]?[)\]:]?`;

export const isNumber = matching(new RegExp(`^${NUMBER}(\\s${NUMBER}){0,8}$`));
export const isWordLike = matching(/^[~!]?\p{L}[\p{L}\p{M}\p{Cf}'’-]{0,200}[%!]?$/u);
export const hasSpace = matching(/\s/);

/** Headings that can only mean "the words". */
export const isWordHeading = oneOf(
  "words? word.?list word.?forms? headwords? wort wörter mots? palabras? parol[ae] palavras? woord(en)?",
);

/** Headings that name the words only if no column is headed "word" or the like. */
export const isTermHeading = oneOf(
  "terms? lemmas? entry entries tokens? answers? spelling vocabulary text name",
);

export const isOtherHeading = oneOf(
  "counts? freq frequency rank score points length definitions? meanings? clues? notes? comments? reasons? " +
    "description translation pos part.of.speech id english french german spanish italian",
);

export const isHeading = (text: string): boolean =>
  isWordHeading(text) || isTermHeading(text) || isOtherHeading(text);

/** A part of speech, or a yes or no. */
export const isTag = oneOf(
  "n v a r nouns? verbs? adj adjective adv adverb prep preposition pron pronoun conj " +
    "conjunction interj interjection det determiner article yes no y true false",
);

/** Words that definitions are full of, and that a list holds only once. */
export const isStopWord = oneOf("a an the to of or der die das ein eine le la les un une el");

/** What exports write where a value is missing. */
export const isMissing = oneOf("n/?a nan -?inf(inity)? null none -*");

export function caseOf(text: string): "lower" | "upper" | "mixed" {
  if (text === text.toLowerCase()) return "lower";
  // ß has no everyday capital, so lists in capitals keep it.
  return /(?!ß)\p{Ll}/u.test(text) ? "mixed" : "upper";
}

/** Whether more than half of the items pass. It stops once the rest cannot change the answer. */
export function mostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  let lead = 0;
  for (let i = 0; Math.abs(lead) <= items.length - i && i < items.length; i++)
    lead += test(items[i]) ? 1 : -1;
  return lead > 0;
}

/** Trims a cell or a line, and takes off the quotes around it. */
export function unquote(text: string): string {
  const trimmed = text.trim();
  return /^(".*"|'.*'|“.*”|‘.*’)$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}
