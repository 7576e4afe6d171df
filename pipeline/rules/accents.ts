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
  ĳ: "ij",
  ł: "l",
  ŀ: "l",
  ŋ: "ng",
  ſ: "s",
};

/** Takes the accents off lower-case text: é is e, ß is ss. Letters of the alphabet keep theirs. */
export function foldAccents(text: string, alphabet = ""): string {
  return text.normalize("NFC").replace(/[^ -~]/gu, (letter) => {
    if (alphabet.includes(letter)) return letter;
    const base = letter.normalize("NFD").replace(/\p{M}/gu, "");
    return FOLDS[base] ?? base;
  });
}
