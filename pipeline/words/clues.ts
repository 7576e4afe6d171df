// The small judgments that the shapes share: what looks like a word, a number or a heading.

const WORD = /^\p{L}[\p{L}\p{M}\p{Cf}'’-]{0,200}[%!]?$/u;
const NUMBER = /^[([#]?[-+−$€£]?[.,]?\d[\d.,'’_\s]{0,40}(e[-+]?\d+)?[%km]?[)\]:]?$/i;

const oneOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(" ", "|")})$`, "iu");

/** Headings that can only mean "the words". */
const WORD_HEADING = oneOf(
  "words? word.?list word.?forms? headwords? wort wörter mots? palabras? parol[ae] palavras? woord(en)?",
);

/** Headings that name the words when no column has a plainer one. */
const TERM_HEADING = oneOf(
  "terms? lemmas? entry entries tokens? answers? spelling vocabulary text name",
);

const OTHER_HEADING = oneOf(
  "counts? freq frequency rank score points length definitions? meanings? clues? notes? comments? " +
    "description translation pos part.of.speech id english french german spanish italian",
);

const TAG = oneOf(
  "n v a r nouns? verbs? adj adjective adv adverb prep preposition pron pronoun conj " +
    "conjunction interj interjection det determiner article yes no y true false",
);

/** Words that definitions are full of, and that a list holds only once. */
const SMALL_WORD = oneOf("a an the to of or der die das le la les un une el");

/** What exports write where a number is missing. */
const BLANK = oneOf("n/?a nan -?inf(inity)? null none -*");

export const isWordLike = (text: string): boolean => WORD.test(text);
export const isNumber = (text: string): boolean => NUMBER.test(text);
export const isWordHeading = (text: string): boolean => WORD_HEADING.test(text);
export const isTermHeading = (text: string): boolean => TERM_HEADING.test(text);
export const isTag = (text: string): boolean => TAG.test(text);
export const isSmallWord = (text: string): boolean => SMALL_WORD.test(text);
export const isBlank = (text: string): boolean => BLANK.test(text);

export function isHeading(text: string): boolean {
  return isWordHeading(text) || isTermHeading(text) || OTHER_HEADING.test(text);
}

export function hasSpace(text: string): boolean {
  return /\s/.test(text);
}

export function caseOf(text: string): "lower" | "upper" | "mixed" {
  if (text === text.toLowerCase()) return "lower";
  // ß has no everyday capital, so lists in capitals keep it.
  return /(?!ß)\p{Ll}/u.test(text) ? "mixed" : "upper";
}

/** Whether more than half of the items pass. */
export function mostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  const needed = Math.floor(items.length / 2) + 1;
  let [passed, failed] = [0, 0];
  while (passed < needed && items.length - failed >= needed) {
    if (test(items[passed + failed])) passed++;
    else failed++;
  }
  return passed >= needed;
}

/** Trims a cell or a line, and takes off the quotes around it. */
export function unquote(text: string): string {
  const trimmed = text.trim();
  const isQuoted = trimmed.length > 1 && /^(""|''|“”|‘’)$/.test(trimmed[0] + trimmed.at(-1));
  return isQuoted ? trimmed.slice(1, -1).trim() : trimmed;
}
