// The one rule for letters: how written text becomes a list's letters, and how those are shown as
// capitals. Whatever `capitals` shows, `spell` reads back as the same word.

export interface Spelling {
  /** See alphabet.ts. */
  alphabet: string;
  /** Whether a letter outside the alphabet loses its accent: é is e, ß is ss. */
  foldAccents?: boolean;
}

/** Soft hyphens, zero-width spaces, direction marks, stray byte-order marks, and NUL. */
const INVISIBLE = /[\p{Cf}\0]/gu;

/** Greek and Hebrew letters that take another shape at the end of a word. */
export const FINAL_FORMS: Record<string, string> = {
  ς: "σ",
  ך: "כ",
  ם: "מ",
  ן: "נ",
  ף: "פ",
  ץ: "צ",
};

/** Other ways to write a letter. Romanian's commas were long typed as cedillas, and Persian as Arabic. */
const VARIANTS: Record<string, string> = {
  ...FINAL_FORMS,
  ...{ ş: "ș", ţ: "ț", ș: "ş", ț: "ţ" },
  ...{ ك: "ک", ي: "ی", ى: "ی", ک: "ك", ی: "ي" },
};

/** The Hawaiian ʻokina is a letter, which keyboards and word processors turn into these. */
const OKINA = /['‘’ʼ`]/g;

/** Accents, and the optional vowels of Arabic and Hebrew. Other marks, as in Hindi, are letters. */
const ACCENTS = /[\p{Script=Inherited}\u0591-\u05C7]/gu;

/** Ligatures, as in Dutch or copied from a PDF, and full-width letters. */
const LIGATURE = /[ĳǆǉǌǳ\uFB00-\uFB06\uFF41-\uFF5A]/;

/** The Catalan middle dot, which keeps two Ls apart. */
const MIDDLE_DOT = /(?<=[lŀ])[·‧](?=l)/g;

/** Letters that Unicode does not split into a base and an accent. */
const FOLDS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ð: "d",
  đ: "d",
  þ: "th",
  ħ: "h",
  ı: "i",
  ł: "l",
  ŀ: "l",
  ŋ: "ng",
  ſ: "s",
};

const BEYOND_ASCII = /[^\0-~]/gu;

export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, "");
}

/** In an alphabet with a dotless ı, as in Turkish, I is its capital and İ is the capital of i. */
function hasDotlessI(alphabet: string): boolean {
  return alphabet.includes("ı");
}

export function lowerCase(text: string, alphabet: string): string {
  const dotted = hasDotlessI(alphabet) ? text.replaceAll("İ", "i").replaceAll("I", "ı") : text;
  return dotted.toLowerCase();
}

/** Words as the list spells them. Characters outside the alphabet are kept, for the caller to judge. */
export function spell(text: string, spelling: Spelling): string {
  const lower = lowerCase(withoutInvisibles(text).normalize("NFC"), spelling.alphabet);
  const plain = spelling.alphabet.includes("ʻ") ? lower.replace(OKINA, "ʻ") : lower;
  const joined = spelling.foldAccents ? plain.replace(MIDDLE_DOT, "") : plain;
  return joined.normalize("NFC").replace(BEYOND_ASCII, (letter) => respell(letter, spelling));
}

/** The same for loose letters, such as a pool's. A Σ at their end is not a final sigma. */
export function spellLetters(text: string, spelling: Spelling): string {
  return spell(text.replaceAll("Σ", "σ"), spelling);
}

function respell(letter: string, { alphabet, foldAccents }: Spelling): string {
  if (alphabet.includes(letter)) return letter;
  if (letter in VARIANTS && alphabet.includes(VARIANTS[letter])) return VARIANTS[letter];
  if (LIGATURE.test(letter)) return spell(letter.normalize("NFKC"), { alphabet, foldAccents });
  if (!foldAccents) return letter;
  // The nearest letter may keep one accent of two: in Vietnamese, ấ is â.
  const parts = letter.normalize("NFD");
  const base = parts.replace(ACCENTS, "").normalize("NFC");
  const near = [...(parts.match(ACCENTS) ?? []), ""].map((mark) => (base + mark).normalize("NFC"));
  return near.find((one) => one.length === 1 && alphabet.includes(one)) ?? FOLDS[base] ?? base;
}

/** A letter's capital, or null if it has none of its own. */
export function capitalOf(letter: string, alphabet: string): string | null {
  if (letter === "i" && hasDotlessI(alphabet)) return "İ";
  const capital = letter === "ß" ? "ẞ" : letter.toUpperCase();
  return capital !== letter && lowerCase(capital, alphabet) === letter ? capital : null;
}

/** Capitals for display, one for one. ß becomes ẞ, and not SS. Georgian uses none. */
export function capitals(text: string, alphabet: string): string {
  if (text.search(BEYOND_ASCII) < 0 && !hasDotlessI(alphabet)) return text.toUpperCase();
  // Where ς is a letter of its own, a Σ at the end of a word would be read back as that.
  const changing = alphabet.includes("ς") ? /[^σ]|σ(?=\p{L})|(?<!\p{L})σ/gu : /[^ა-ჿ]/gu;
  return text.replace(changing, (letter) => capitalOf(letter, alphabet) ?? letter);
}
